import type { Checks } from '../../shared/scenario/model.ts';
import type { Emulator } from '../../shared/screen/emulator.ts';
import { NewlineScanner } from '../../shared/stream/newlines.ts';
import type { LineMode } from '../pty/pty.ts';

/** Draws output, and on the way finds the first line feed that breaks the scenario's newline check. */
export class NewlineWatch {
  violation: { offset: number; row: number } | undefined;
  private readonly scanner = new NewlineScanner();

  constructor(
    private readonly check: Checks['newlines'],
    private readonly emulator: Emulator,
    private readonly lineMode: () => LineMode | undefined,
  ) {}

  get bareCount(): number {
    return this.scanner.bareCount;
  }

  /** A bare LF was written with CRs turned off. If they are on again, the mode of that moment is past proving. */
  private provesCooked(): boolean {
    const mode = this.lineMode();
    return mode?.canonical === true && !mode.addsCarriageReturn;
  }

  draw(bytes: Uint8Array): void {
    const { bare, skew } = this.scanner.push(bytes);
    const found = this.check === 'cursor-motion' ? skew : bare;
    if (!found || this.violation || (this.check === 'cooked' && this.provesCooked())) {
      this.emulator.write(bytes);
      return;
    }
    this.emulator.write(bytes.subarray(0, found.drawn));
    this.violation = { offset: found.offset, row: this.emulator.cursor.row };
    this.emulator.write(bytes.subarray(found.drawn));
  }
}
