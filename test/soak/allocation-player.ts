// The player whose page is measured. The recording and the page steer alike, so every prediction is right.

export const LAG_MS = 50;
const intent = { x: 0, y: 600, buttons: 0 };

export function wander(_view, _seat, _body, tick) {
  intent.x = 240 + Math.round(150 * Math.sin(tick / 70));
  return intent;
}
