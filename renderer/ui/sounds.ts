/** Each note's pitch in hertz, its start and length in seconds, and its loudness. */
type Note = readonly [pitch: number, start: number, length: number, gain: number];

const SOUNDS = {
  place: [
    [523, 0, 0.16, 0.09],
    [784, 0.04, 0.22, 0.045],
  ],
  pencil: [[880, 0, 0.09, 0.035]],
  cross: [[330, 0, 0.05, 0.05]],
  remove: [
    [392, 0, 0.08, 0.05],
    [294, 0.04, 0.1, 0.04],
  ],
  conflict: [
    [220, 0, 0.2, 0.08],
    [208, 0.07, 0.22, 0.07],
  ],
  win: [
    [523, 0, 0.4, 0.07],
    [659, 0.1, 0.4, 0.07],
    [784, 0.2, 0.5, 0.07],
    [1047, 0.32, 0.9, 0.06],
  ],
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

/** A running audio context keeps a thread busy, so it is suspended after this much silence. */
const IDLE_MS = 4000;

let audio: AudioContext | undefined;
let idle: ReturnType<typeof setTimeout> | undefined;

export function playSound(sound: Sound): void {
  const context = (audio ??= new AudioContext());
  void context.resume();
  for (const [frequency, start, length, gain] of SOUNDS[sound]) {
    const at = context.currentTime + start;
    const tone = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context, { gain: 0 });
    // A note that starts or ends at full strength clicks.
    volume.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(gain, at + 0.008)
      .exponentialRampToValueAtTime(1e-4, at + length);
    tone.connect(volume).connect(context.destination);
    tone.start(at);
    tone.stop(at + length);
  }
  clearTimeout(idle);
  idle = setTimeout(() => void context.suspend(), IDLE_MS);
}
