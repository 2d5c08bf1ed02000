import { type CSSProperties, type MouseEvent, memo } from 'react';
import type { Lane, LaneItem } from './lanes.ts';

export const percent = (share: number): string => `${share * 100}%`;

/** How far from a bare tick a pointer still hits it. */
const TICK_REACH_PIXELS = 4;

export function positionOfPointer({ currentTarget, clientX }: MouseEvent): number {
  const { left, width } = currentTarget.getBoundingClientRect();
  return (clientX - left) / width;
}

/** Of a lane's items, the label that the pointer is on, or else the nearest tick within reach. */
export function itemUnder(event: MouseEvent, items: LaneItem[]): LaneItem | undefined {
  const labelled = items[Number((event.target as HTMLElement).dataset.item)];
  if (labelled) return labelled;
  const [position, width] = [positionOfPointer(event), event.currentTarget.clientWidth];
  const pixelsTo = ({ from }: LaneItem): number => Math.abs(from - position) * width;
  return items.filter((item) => pixelsTo(item) <= TICK_REACH_PIXELS).sort((a, b) => pixelsTo(a) - pixelsTo(b))[0];
}

/** A path for each tone, since an element for each tick would slow every hit test and layout of the window. */
function Ticks({ items }: { items: LaneItem[] }) {
  const paths = new Map<string, string>();
  for (const { tone, from, height = 1 } of items) paths.set(tone, `${paths.get(tone) ?? ''}M${from} 1v${-height}`);
  return (
    <svg className="lane-ticks" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden>
      {[...paths].map(([tone, path]) => (
        <path key={tone} data-tone={tone} d={path} />
      ))}
    </svg>
  );
}

export const LaneView = memo(function LaneView({ lane: { name, items } }: { lane: Lane }) {
  const describe = (event: MouseEvent): void => {
    const title = itemUnder(event, items)?.title;
    if (title) event.currentTarget.setAttribute('title', title);
    else event.currentTarget.removeAttribute('title');
  };
  return (
    <div className="lane" data-name={name} onPointerMove={describe}>
      <Ticks items={items.filter(({ label }) => !label)} />
      {items.map(
        ({ from, to, label, tone, late }, index) =>
          label && (
            <div
              key={index}
              className="lane-slot"
              data-late={late || undefined}
              style={{ left: percent(from), '--width': percent(to - from) } as CSSProperties}
            >
              <span className="lane-item" data-tone={tone} data-item={index}>
                {label}
              </span>
            </div>
          ),
      )}
    </div>
  );
});
