import type { Arcade } from '../arcade/arcade';
import type { Commands } from '../commands';

export function breakCommands(arcade: Arcade): Commands {
  const { moves } = arcade;
  return {
    backToWork: () => moves.backToWork(),
    quickBreak: (told) => moves.quickBreak(told),
    toggleBreak: (told) => moves.toggle(told),
    move: () => moves.move(),
    showHome: () => moves.openHere({ place: 'home' }),
  };
}
