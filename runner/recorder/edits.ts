import { isInput } from '../../shared/recording/gestures.ts';
import type { RecordedStep } from '../../shared/recording/model.ts';
import { commonStyle } from '../../shared/recording/pointing.ts';
import { parseStep } from '../../shared/recording/print.ts';
import type { RecorderCommand } from '../../shared/recording/protocol.ts';
import type { Step } from '../../shared/scenario/model.ts';
import type { Recording } from './recording.ts';
import type { Take } from './take.ts';

export type Edit = Extract<
  RecorderCommand,
  { type: 'mask' | 'unmask' | 'role' | 'forget-role' | 'mark-secret' | 'edit-step' | 'remove-step' }
>;

function replaceStep(recording: Recording, take: Take, id: number, replacement: Step[]): boolean {
  const old = recording.draft.steps.filter((entry) => entry.id === id).map(({ step }) => step);
  const change = (steps: RecordedStep[]): RecordedStep[] =>
    steps.flatMap((entry) => (entry.id === id ? replacement.map((step) => ({ id, step })) : entry));
  recording.change({ steps: change(recording.draft.steps) });
  take.transcriber.edit(change);
  return [...old, ...replacement].some(isInput);
}

/** Changes what has been recorded. True if the steps now send the program something other than what it got. */
export function applyEdit(edit: Edit, recording: Recording, take: Take): boolean {
  const { masks, roles } = recording.draft;
  const { target, transcriber } = take;
  switch (edit.type) {
    case 'edit-step':
      return replaceStep(recording, take, edit.id, [parseStep(edit.text)]);
    case 'remove-step':
      return replaceStep(recording, take, edit.id, []);
    case 'mark-secret':
      transcriber.markSecret(edit.id, edit.name, edit.part);
      break;
    case 'mask':
      take.judgeBy(recording.change({ masks: [...masks, edit.mask] }));
      break;
    case 'unmask':
      take.judgeBy(recording.change({ masks: masks.toSpliced(edit.index, 1) }));
      break;
    case 'role': {
      const style = commonStyle(target.session.emulator.frame(), edit);
      take.judgeBy(recording.change({ roles: { ...roles, [edit.name]: style } }));
      break;
    }
    case 'forget-role': {
      const { [edit.name]: _, ...others } = roles;
      take.judgeBy(recording.change({ roles: others }));
      break;
    }
  }
  return false;
}
