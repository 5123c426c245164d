/** The radius that hurts, for each shape of bullet. Its art is larger. A beam's is half its thickness. */
export const BULLET_RADII = { pellet: 2.5, rice: 2.5, shard: 3, star: 4, orb: 5, globe: 11, beam: 5 } as const;
export type BulletShape = keyof typeof BULLET_RADII;

export const BULLET_COLOURS = ['red', 'orange', 'yellow', 'green', 'cyan', 'blue', 'violet', 'pink', 'white'] as const;
export type BulletColour = (typeof BULLET_COLOURS)[number];

export type Look = `${BulletShape}-${BulletColour}`;
