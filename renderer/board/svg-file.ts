import { flushSync, mount, unmount, type Component } from 'svelte';

const PAINTS = ['fill', 'stroke'] as const;

/**
 * A component that draws one `<svg>`, as a file that any editor opens: in the light theme, with plain colours. The
 * component must paint by attributes, since its style sheet stays behind.
 */
export function svgFileOf<Props extends Record<string, unknown>>(
  drawing: Component<Props>,
  props: Props,
): string {
  const target = document.body.appendChild(document.createElement('div'));
  target.style.cssText = 'display: none; color-scheme: light; --region-lightness: 1';
  const mounted = mount(drawing, { target, props });
  flushSync();
  const svg = target.firstElementChild as SVGSVGElement;
  for (const paint of PAINTS) {
    const painted = [...svg.querySelectorAll(`[${paint}]:not([${paint}="none"])`)];
    const colours = painted.map((element) => getComputedStyle(element)[paint]);
    const plain = new Map([...new Set(colours)].map((colour) => [colour, plainColour(colour)]));
    painted.forEach((element, at) => {
      const [hex, opacity] = plain.get(colours[at]) as [string, number];
      element.setAttribute(paint, hex);
      if (opacity < 1) element.setAttribute(`${paint}-opacity`, opacity.toFixed(2));
    });
  }
  // Svelte marks its places with empty comments.
  const text = new XMLSerializer().serializeToString(svg).replaceAll('<!---->', '');
  void unmount(mounted);
  target.remove();
  return `${text}\n`;
}

/** Few editors know the newer colour spaces. A pixel that is painted in one reads back as sRGB. */
function plainColour(colour: string): [hex: string, opacity: number] {
  const pen = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  pen.fillStyle = colour;
  pen.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = pen.getImageData(0, 0, 1, 1).data;
  return [`#${[red, green, blue].map((part) => part.toString(16).padStart(2, '0')).join('')}`, alpha / 255];
}
