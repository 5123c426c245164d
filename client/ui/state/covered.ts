import { createContext } from 'preact';

/** True under the replay viewer. What is there keeps its state, but is hidden, takes no keys and does not draw. */
export const Covered = createContext(false);
