import { archive } from './archive.ts';
import { field } from './field.ts';
import { page } from './page.ts';

export const english = { ...page, ...field, ...archive } as const;
export type TextKey = keyof typeof english;
