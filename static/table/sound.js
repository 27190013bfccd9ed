// Quiet sounds, made on the spot. A note is [semitones above middle C, start in seconds].
import { on, one } from "../site/shared.js";

const LATE = 250;
const CUES = {
  turn: [
    [16, 0],
    [21, 0.11],
  ],
  wall: [
    [4, 0],
    [4, 0.16],
  ],
  gin: [
    [12, 0],
    [16, 0.09],
    [19, 0.18],
    [24, 0.27],
  ],
  win: [
    [7, 0],
    [12, 0.13],
    [16, 0.26],
    [19, 0.39],
    [16, 0.58],
    [24, 0.7],
    [19, 0.7],
  ],
  loss: [
    [7, 0],
    [3, 0.22],
    [0, 0.44],
  ],
};
let audio;
let waking;
let rustles = [];

// Browsers allow sound only after a gesture.
on("pointerup keydown change", () => {
  if (!wanted() || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  waking = audio.resume().catch(() => {});
});

const wanted = () => one("#settings [name=sound]").checked;

function fade(source, start, volume, length) {
  const gain = new GainNode(audio, { gain: 0 });
  gain.gain.setValueAtTime(0, start);
  gain.gain.linearRampToValueAtTime(volume, start + 0.008);
  gain.gain.exponentialRampToValueAtTime(0.0001, start + length);
  source.connect(gain).connect(audio.destination);
}

function tone(frequency, start, volume, length) {
  const wave = new OscillatorNode(audio, { type: "triangle", frequency });
  fade(wave, start, volume, length);
  wave.start(start);
  wave.stop(start + length);
}

function rustle(start) {
  const buffer = audio.createBuffer(1, audio.sampleRate / 8, audio.sampleRate);
  buffer.getChannelData(0).forEach((_, at, samples) => (samples[at] = Math.random() * 2 - 1));
  const noise = new AudioBufferSourceNode(audio, { buffer });
  const band = new BiquadFilterNode(audio, {
    type: "bandpass",
    frequency: 2200 + Math.random() * 900,
  });
  fade(noise.connect(band), start, 0.12, 0.12);
  noise.start(start);
  rustles = [...rustles.slice(-9), noise];
}

export async function sound(name, delay) {
  if (!audio || !wanted()) return;
  // While the phone has audio suspended its clock stands still, and sounds would pile up on it.
  const due = Date.now();
  if (audio.state !== "running") await waking;
  if (audio.state !== "running" || Date.now() - due > LATE) return;
  const start = audio.currentTime + delay / 1000;
  if (name === "card") rustle(start);
  else if (name === "knock") [0, 0.14].forEach((at) => tone(170, start + at, 0.4, 0.11));
  else CUES[name].forEach(([note, at]) => tone(261.6 * 2 ** (note / 12), start + at, 0.08, 0.6));
}

/** Silence the cards of an animation that has been skipped. */
export function hush() {
  rustles.splice(0).forEach((noise) => noise.stop());
}
