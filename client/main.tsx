import { applyLanguage } from './i18n/choose.ts';

await applyLanguage();
