// Runs before each page. Notes what is played and what is animated, lets a test hide the tab,
// which headless never is, and lets it stop time.
window.heard = [];
const start = AudioScheduledSourceNode.prototype.start;
OscillatorNode.prototype.start = function (at) {
  heard.push(Math.round(this.frequency.value));
  start.call(this, at);
};
AudioBufferSourceNode.prototype.start = function (at) {
  heard.push("card");
  start.call(this, at);
};

// A real output would keep a thread busy with silence.
window.RealAudioContext = AudioContext;
window.AudioContext = class extends OfflineAudioContext {
  constructor() {
    super(1, 1, 8000);
  }
  get state() {
    return "running";
  }
  async resume() {}
};

// The window's name is the time at which it stopped, because that lasts into the next page.
const parked = new Map();
const [later, cancel, now] = [setTimeout, clearTimeout, Date.now];
Date.now = () => Number(window.name) || now();
window.setTimeout = (task, wait, ...rest) => {
  const run = () => task(...rest);
  const id = later(() => (window.name && wait > 100 ? parked.set(id, run) : run()), wait);
  return id;
};
window.clearTimeout = (id) => {
  parked.delete(id);
  cancel(id);
};
window.freeze = () => (window.name = now());
window.thaw = () => {
  window.name = "";
  document.getAnimations().forEach((animation) => animation.play());
  parked.forEach((run) => run());
  parked.clear();
};

window.motions = [];
const animate = Element.prototype.animate;
Element.prototype.animate = function (frames, timing) {
  const card = this.closest("[data-card]")?.dataset.card;
  const path = Array.isArray(frames) ? frames.map((frame) => frame.transform).filter(Boolean) : [];
  const face = this.parentNode?.matches(".stage") && this.querySelector(":scope > .face use");
  motions.push({ card, path, flown: face ? face.getAttribute("href") : null, ...timing });
  const animation = animate.call(this, frames, timing);
  if (window.name) animation.pause();
  return animation;
};

window.hide = (hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
};
