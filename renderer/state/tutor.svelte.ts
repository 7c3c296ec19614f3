import type { HintPicture } from '@shared/hint/hint-picture';
import type { Lesson } from '@shared/journey/chapters';
import { guidanceFor, pictureOfGuidance, lessonPlanOf, type Guidance } from '@shared/journey/guidance';
import { lessonOf } from '@shared/play/saved-game';
import type { CurrentGame } from './current-game.svelte';

/** Guides the player through a lesson. It asks the main process for nothing, so none of it counts as help. */
export class Tutor {
  readonly lesson: Lesson | undefined;
  readonly guidance: Guidance | undefined;
  readonly picture: HintPicture | undefined;
  /** Which of the ways to fill Linked pairs is drawn. */
  way: number | undefined = $state();

  constructor(current: CurrentGame) {
    this.lesson = $derived(lessonOf(current.game.source));
    const plan = $derived(this.lesson && lessonPlanOf(this.lesson, current.puzzle));
    this.guidance = $derived(plan && !current.solved ? guidanceFor(plan, current.attempt) : undefined);
    this.picture = $derived(this.guidance && pictureOfGuidance(this.guidance, current.attempt, this.way));
    current.onBoardChange(() => (this.way = undefined));
  }
}
