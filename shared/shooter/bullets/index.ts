export { beams, bullets } from './ammo.ts';
export * from './flight.ts';
export * from './layouts.ts';
