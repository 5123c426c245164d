import { archive } from './archive.ts';
import { field } from './field.ts';
import { home } from './home.ts';
import { match } from './match.ts';
import { page } from './page.ts';

export const english = { ...home, ...page, ...match, ...field, ...archive } as const;
export type TextKey = keyof typeof english;
