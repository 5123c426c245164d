import type { VNode } from 'preact';

/** Strokes on a 24 × 24 grid. */
const PATHS = {
  back: 'M15 5l-7 7 7 7',
  bot: 'M6 8h12a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2zM12 8V4M9 12.5v2M15 12.5v2',
  check: 'M5 12.5l4.5 4.5L19 7',
  close: 'M6 6l12 12M18 6L6 18',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  crown: 'M4 18L3 7l5.5 4L12 5l3.5 6L21 7l-1 11z',
  dice: 'M5 4h14l1 1v14l-1 1H5l-1-1V5zM8.5 8.5h.01M15.5 8.5h.01M12 12h.01M8.5 15.5h.01M15.5 15.5h.01',
  download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  erase: 'M9 5h12v14H9l-7-7zM12 9.5l5 5M17 9.5l-5 5',
  expand: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 .01 0',
  flag: 'M5 21V4h14l-3 4.5 3 4.5H5',
  folder: 'M3 19V5h6l2 3h10v11z',
  globe: 'M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18',
  help: 'M12 3a9 9 0 1 0 .01 0M9.5 9.5c.5-3 5-2.5 5 0 0 2-2.5 2-2.5 4M12 17h.01',
  leave: 'M10 4H4v16h6M9 12h12M17 8l4 4-4 4',
  link: 'M9 15l6-6M11 6.5l1.5-1.5a4.5 4.5 0 0 1 6.5 6.5L17.5 13M13 17.5L11.5 19A4.5 4.5 0 0 1 5 12.5L6.5 11',
  lock: 'M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3',
  menu: 'M4 7h16M4 12h16M4 17h16',
  more: 'M5 12a.6 .6 0 1 0 .01 0M12 12a.6 .6 0 1 0 .01 0M19 12a.6 .6 0 1 0 .01 0',
  pause: 'M7 5h2v14H7zM15 5h2v14h-2z',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
  play: 'M7 4.5v15L20 12z',
  plus: 'M12 5v14M5 12h14',
  qr: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v.01M14 20h.01M19 19h1v1h-1z',
  retry: 'M4 4v6h6M4.5 10a8 8 0 1 1 .5 5.5',
  screen: 'M3 5h18v12H3zM8 21h8',
  settings: 'M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 1 0 .01 0M9 15a2 2 0 1 0 .01 0',
  share: 'M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2',
  speech: 'M4 5h16v11H11l-5 4v-4H4z',
  trophy: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8',
  warning: 'M12 4l10 16H2zM12 10v4M12 17h.01',
} as const;

export type IconName = keyof typeof PATHS;

/** Decoration: whatever holds it gives the meaning in words. */
export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
