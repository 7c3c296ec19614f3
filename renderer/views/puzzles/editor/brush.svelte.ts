import type { Position } from '@shared/board/position';
import { squareIndex, type Square } from '@shared/board/square';
import { UNPAINTED } from '@shared/design/painting';
import { stroke, type Drag } from '../../../board/drag';
import type { EditorState } from '../../../state/editor.svelte';

/** Paints regions on the draft. A drag is one step to undo. */
export class Brush {
  region = $state(0);

  /** The drag under way. */
  #wet: { readonly region: number; readonly squares: readonly Square[] } | undefined = $state.raw();
  readonly #editor: EditorState;

  constructor(editor: EditorState) {
    this.#editor = editor;
  }

  /** The draft as it should look, with the drag under way. */
  get position(): Position {
    const { position } = this.#editor;
    if (!this.#wet || !position.regions) return position;
    const map = [...position.regions.map];
    for (const square of this.#wet.squares) map[squareIndex(square, position.size)] = this.#wet.region;
    return { ...position, regions: { ...position.regions, map } };
  }

  dab(square: Square, wipe = false): void {
    this.#editor.paint([square], wipe ? UNPAINTED : this.region);
  }

  press(square: Square, wipe: boolean): Drag {
    const region = wipe ? UNPAINTED : this.region;
    return stroke(square, {
      pass: (squares) => {
        if (squares.length > 0) this.#wet = { region, squares: [...(this.#wet?.squares ?? []), ...squares] };
      },
      end: () => {
        this.#editor.paint(this.#wet?.squares ?? [], region);
        this.#wet = undefined;
      },
      cancel: () => (this.#wet = undefined),
    });
  }
}
