import type { Position } from '@shared/board/position';
import { readingOrder } from '@shared/board/square';
import { techniqueOf, type Hint } from '@shared/deduce/evidence';
import type { Help } from '@shared/play/saved-game';
import type { RequestName, Requests } from '@shared/requests/protocol';
import type { InputOf, ReplyOf } from '@shared/requests/request';
import type { Library } from '../library/library';
import type { AnyHandler, Call, Handlers } from './handler';

type AboutABoard = Position | { position: Position } | { puzzle: Position } | { answersOf: Position[] };

/** A new request that takes a board does not compile until `TOLD` says what it gives away. */
type Telling = {
  [Name in RequestName]: InputOf<Requests[Name]> extends AboutABoard ? Name : Extract<Name, 'openGame'>;
}[RequestName];

/** Without `boards`, the help is about the game in play. */
type Told = Help & { readonly boards?: readonly Position[] };

const answer = ({ position }: { position: Position }): Told => ({ kind: 'answer', boards: [position] });

const TOLD: { [Name in Telling]: (input: InputOf<Requests[Name]>, reply: ReplyOf<Requests[Name]>) => Told } =
  {
    hint: (_, hint) => helpOf(hint),
    check: () => ({ kind: 'check' }),
    solve: (_, { verdict }) => ({ kind: 'solution' in verdict && verdict.solution ? 'solution' : 'check' }),
    lastCompletable: () => ({ kind: 'rewind' }),
    assess: (board) => ({ kind: 'check', boards: [board] }),
    tallySolutions: (board) => ({ kind: 'check', boards: [board] }),
    // A player's own board opens with its grade, which is a verdict too.
    openGame: (_, { source, puzzle }) => ({
      kind: 'check',
      boards: source.kind === 'custom' ? [puzzle] : [],
    }),
    rivalSolutions: (position) => answer({ position }),
    finishPuzzle: (_, position) => answer({ position }),
    lookUpCount: answer,
    countSolutions: answer,
    walkSolutions: answer,
    solutionsFrom: answer,
    randomSolution: answer,
    exportSolutions: answer,
    indexRun: answer,
    // The system's print dialog has a preview, even if it is cancelled; a PDF shows nothing until it is saved.
    print: ({ answersOf }) => ({ kind: 'answer', boards: answersOf }),
    savePdf: ({ answersOf }, name) => ({ kind: 'answer', boards: name === undefined ? [] : answersOf }),
  };

function helpOf(hint: Hint): Help {
  const about =
    'action' in hint
      ? [hint.action, hint.squares.toSorted(readingOrder).map(({ row, col }) => [row, col])]
      : hint.kind;
  return { kind: 'hint', about: String(about), technique: techniqueOf(hint) };
}

/** Every reply that can tell something of an answer is counted as help here, before the window has it. */
export function withGate(handlers: Handlers<Requests>, library: Library): Handlers<Requests> {
  const gated = (Object.keys(TOLD) as Telling[]).map((name) => [
    name,
    async (input: unknown, call: Call<unknown>): Promise<unknown> => {
      const game = library.inPlay();
      const reply = await (handlers[name] as AnyHandler)(input, call);
      call.signal.throwIfAborted();
      const told = TOLD[name] as (input: unknown, reply: unknown) => Told;
      const { boards, ...help } = told(input, reply);
      if (boards) for (const board of boards) library.countHelpOn(board, help);
      else library.countHelp(game, help);
      return reply;
    },
  ]);
  return { ...handlers, ...(Object.fromEntries(gated) as Partial<Handlers<Requests>>) };
}
