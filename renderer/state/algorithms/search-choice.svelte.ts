import { emptyPosition } from '@shared/board/position';
import { blankSurvey, surveyRun } from '@shared/algorithms/indexed-run';
import type { Subject } from '@shared/algorithms/trail';
import type { Algorithm } from '@shared/solver/textbook/search';
import { Query } from '../../desktop/query.svelte';
import { Playback } from './playback.svelte';
import { ask } from '../../desktop/ask';

/** A whole run up to this size is shorter than the search between two checkpoints, and quicker than asking. */
const SURVEYED_AT_ONCE = 8;

/** What the player has chosen to watch, and its run. */
export class Study {
  topic: Algorithm | 'compare' = $state('scan');
  start: 'empty' | 'game' = $state('empty');
  /** Of the empty board. */
  size = $state(4);
  /** Whether the playback holds a real survey. */
  ready = $state(false);

  readonly playback = new Playback(blankSurvey({ algorithm: 'scan', position: emptyPosition(this.size) }));
  readonly surveying = new Query(ask, 'survey');

  /** Opening the run that is already open keeps its step. */
  async open(subject: Subject): Promise<void> {
    const { algorithm, position } = this.playback.survey;
    const same =
      algorithm === subject.algorithm && JSON.stringify(position) === JSON.stringify(subject.position);
    if (same && this.ready) return;
    this.ready = false;
    this.playback.load(blankSurvey(subject));
    const survey =
      subject.position.size <= SURVEYED_AT_ONCE ? surveyRun(subject) : await this.surveying.run(subject);
    if (!survey) return;
    this.playback.load(survey);
    this.ready = true;
  }

  stop(): void {
    this.surveying.clear();
    this.playback.playing = false;
  }
}
