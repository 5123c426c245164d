import { expect, test } from 'vitest';
import { newProfile } from '../../client/ui/state/couch-profiles.ts';
import { forgetPlace, furtherPlayer, tabPlace } from '../../client/ui/state/identity.ts';

test.each([
  ['the browser’s own player', 0, [undefined, undefined]],
  ['the player of a second tab', 1, ['Bo', 'Bo']],
  ['a couch player', newProfile('Bo').player, ['Bo', undefined]],
])('the name that a tab has of its own, before and after leaving as %s', (_who, player, names) => {
  const place = { code: 'BCDFG', isScreen: false, player, name: 'Bo', isCodeHidden: false, hasLeft: false };
  tabPlace.value = place;
  const before = furtherPlayer.value?.name;
  forgetPlace(place);
  expect([before, furtherPlayer.value?.name]).toEqual(names);
});
