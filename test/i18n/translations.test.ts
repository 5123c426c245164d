import { describe, expect, it } from 'vitest';
import { games } from '../../client/games/registry.ts';
import { bestLanguage } from '../../client/i18n/choose.ts';
import { allFaults, faultsOf } from '../../client/i18n/completeness.ts';
import { t } from '../../client/i18n/index.ts';

describe('translations', () => {
  it('are complete', () => {
    expect(allFaults(games)).toEqual([]);
  });

  it('are refused for a missing, blank or unused string, or a lost placeholder', () => {
    const english = { page: { hello: 'Hello {name}', bye: 'Bye' }, games: { chess: { title: 'Chess' } } };
    expect(faultsOf({ page: { hello: 'Salut {nom}', bye: ' ', extra: 'Oh' }, games: {} }, english)).toEqual([
      'page: extra is not used',
      'page: hello must have the placeholders {name}',
      'page: bye is missing ("Bye")',
      'games.chess: title is missing ("Chess")',
    ]);
  });

  it.each([
    [['zh-CN', 'en'], 'zh-Hans'],
    [['zh'], 'zh-Hans'],
    [['en-GB', 'zh-CN'], 'en'],
    [['', 'fr', 'zh-TW'], 'zh-Hans'],
    [['fr'], 'en'],
  ])('answer a browser that asks for %j in %s', (wishes, tag) => {
    expect(bestLanguage(wishes, ['en', 'zh-Hans'])).toBe(tag);
  });

  it('put a value in its placeholder unchanged', () => {
    expect(t('say.emote', { name: '$& {emote}', emote: 'Hi' })).toBe('$& {emote}: Hi');
  });
});
