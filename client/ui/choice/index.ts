import './choice.css';
import './card.css';
import './card-layouts.css';

export { ChoiceControl } from './choice-control.ts';
export { ChoicePanel } from './choice-panel.tsx';
