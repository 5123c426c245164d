import { faultsOf } from '../../i18n/completeness.ts';
import { adminEnglish } from './en.ts';
import { TRANSLATIONS } from './translations.ts';

export function adminFaults(): string[] {
  return Object.entries(TRANSLATIONS).flatMap(([tag, page]) =>
    faultsOf({ page, games: {} }, { page: adminEnglish, games: {} }).map((fault) => `admin/text/${tag}.ts: ${fault}`),
  );
}
