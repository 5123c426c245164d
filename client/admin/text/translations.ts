import type { AdminText } from './en.ts';
import { simplifiedChinese } from './zh-Hans.ts';

/** Apart from the game's language files, which every player downloads. A language that is missing here gets English. */
export const TRANSLATIONS: Readonly<Record<string, AdminText>> = { 'zh-Hans': simplifiedChinese };
