// Plays the mixer's sound as buffers laid end to end. They are at the context's own rate and begin
// on whole frames, so the joins are exact.

// Seconds. Sound is mixed this far ahead, to outlast a slow frame. The lead grows after a gap.
const shortestLead = 0.08;
const longestLead = 0.25;
const leadAfterGap = 0.03;
const leadLostASecond = 0.002;
const longestOutputDelay = 0.4;
const fadeSeconds = 0.005;
/** The audio thread has already rendered about this much past `currentTime`. */
const safetySeconds = 0.012;

export class Speaker {
  /** The frame of the context at which the queued sound ends. */
  end = 0;
  lead = shortestLead;

  /** @param {BaseAudioContext} context whose rate is the mixer's */
  constructor(context) {
    this.context = context;
    this.rate = context.sampleRate;
    this.gain = context.createGain();
    this.gain.gain.value = 0;
    this.gain.connect(context.destination);
  }

  /** How many frames to mix now. */
  framesWanted() {
    const now = Math.ceil(this.context.currentTime * this.rate);
    return Math.max(now + Math.ceil(this.lead * this.rate) - Math.max(this.end, now), 0);
  }

  /** How many frames will be heard before the next that is mixed. */
  framesQueued() {
    const { context, rate } = this;
    // Wireless headphones add much. The engine has a movie's sound only a second ahead.
    const delay = context instanceof AudioContext ? context.outputLatency || 0 : 0;
    const queued = Math.max(this.end / rate - context.currentTime, safetySeconds);
    return Math.round((queued + Math.min(delay, longestOutputDelay)) * rate);
  }

  /** @param {Float32Array} stereo left, right, left... */
  play(stereo) {
    const { context, rate } = this;
    const frames = stereo.length / 2;
    const buffer = context.createBuffer(2, frames, rate);
    for (const channel of [0, 1]) {
      const samples = buffer.getChannelData(channel);
      for (let i = 0; i < frames; ++i) samples[i] = stereo[2 * i + channel];
    }

    // A fade always waits at the end of the queue, so that running dry is silence and not a click.
    const { gain } = this.gain;
    const earliest = context.currentTime + safetySeconds;
    const fadeBegins = this.end / rate - fadeSeconds;
    if (fadeBegins >= earliest) {
      gain.cancelScheduledValues(fadeBegins);
      this.lead = Math.max(this.lead - (leadLostASecond * frames) / rate, shortestLead);
    } else {
      if (frames < 3 * fadeSeconds * rate) return; // too short to fade in and out
      if (this.end > 0) this.lead = Math.min(this.lead + leadAfterGap, longestLead);
      this.end = Math.max(Math.ceil(earliest * rate), this.end);
      gain.setValueAtTime(0, this.end / rate);
      gain.linearRampToValueAtTime(1, this.end / rate + fadeSeconds);
    }

    const source = context.createBufferSource();
    source.buffer = buffer;
    source.connect(this.gain);
    source.start(this.end / rate);
    this.end += frames;
    gain.setValueAtTime(1, this.end / rate - fadeSeconds);
    gain.linearRampToValueAtTime(0, this.end / rate);
  }
}
