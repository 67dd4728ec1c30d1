/** Turns the microphone into what the ADC would read: 12 bits at 8 kHz, in 20 ms blocks. */
registerProcessor("sampler", class extends AudioWorkletProcessor {
  block = new Uint16Array(160);
  filled = 0;
  phase = 0;
  previous = 0;

  process([channels]) {
    const step = 8000 / sampleRate;
    for (const value of channels[0] ?? []) {
      this.phase += step;
      if (this.phase >= 1) {
        this.phase -= 1;
        const between = value + (this.previous - value) * this.phase / step;
        // Dither, since a pin that never moves is taken to be off. A muted microphone gives 0.
        const level = between ? Math.round(2047 + 2047 * between + 2 * Math.random()) : 2048;
        this.block[this.filled++] = Math.max(0, Math.min(4095, level));
        if (this.filled === this.block.length) {
          this.port.postMessage(this.block.slice());
          this.filled = 0;
        }
      }
      this.previous = value;
    }
    return true;
  }
});
