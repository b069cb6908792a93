// @ts-nocheck
// The selected entity's speed, corrections and height over time.

const PLOT_MARGIN = { left: 132, right: 24, top: 26, bottom: 20, between: 12 };

class Plot {
  /** The start of the window while it is being dragged, so that it does not slide from under the pointer. */
  held = null;

  constructor(session) {
    this.session = session;
    const canvas = (this.canvas = byId("plot"));
    const seek = (event) => session.seek(this.from + ((event.offsetX - PLOT_MARGIN.left) / this.width) * (this.to - this.from));
    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.held = this.from;
      session.setPlaying(false);
      seek(event);
    };
    canvas.onpointermove = (event) => this.held !== null && seek(event);
    canvas.onlostpointercapture = () => (this.held = null);
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      session.setSpan((this.to - this.from) * Math.exp(Math.sign(event.deltaY) / 5));
    }, { passive: false });
  }

  /** A round number a little above a value. */
  static ceiling(value) {
    const step = roundStep(value / 5);
    return step * Math.ceil(value / step + 0.05);
  }

  left(time) {
    return PLOT_MARGIN.left + ((time - this.from) / (this.to - this.from)) * this.width;
  }

  /** The rows of a series that are in the window, with one more at each end. */
  rows(series) {
    const first = Math.max(0, series.rowAt(this.from));
    const last = Math.min(series.length - 1, series.rowAt(this.to) + 1);
    return Array.from({ length: last - first + 1 }, (_, n) => first + n);
  }

  draw() {
    const { scene, time, selected } = this.session;
    const pen = (this.pen = freshPen(this.canvas));
    const span = Math.max(0.1, Math.min(this.session.span, scene.duration));
    this.from = this.held ?? clamp(time - span / 2, 0, Math.max(0, scene.duration - span));
    this.to = this.from + span;
    this.width = this.canvas.clientWidth - PLOT_MARGIN.left - PLOT_MARGIN.right;
    if (!selected || this.width <= 0) return;

    // The first run is drawn last, on top.
    const order = [scene.truth, ...scene.runs.toReversed()].filter((run) => run?.tracks.has(selected.id));
    const lines = order.map((run) => ({ run, track: run.tracks.get(selected.id) }));
    const room = this.canvas.clientHeight - PLOT_MARGIN.top - PLOT_MARGIN.bottom - 2 * PLOT_MARGIN.between;
    const bottom = this.canvas.clientHeight - PLOT_MARGIN.bottom;
    this.timeAxis(bottom);
    this.speed(lines, PLOT_MARGIN.top, 0.54 * room);
    this.corrections(PLOT_MARGIN.top + 0.54 * room + PLOT_MARGIN.between, 0.26 * room);
    this.height(lines, bottom - 0.2 * room, 0.2 * room);
    this.legend();
    pen.fillStyle = COLOURS.text;
    pen.fillRect(Math.round(this.left(time)), PLOT_MARGIN.top - 2, 1, bottom - PLOT_MARGIN.top + 4);
  }

  timeAxis(bottom) {
    const { pen } = this;
    const step = roundStep(((this.to - this.from) * 70) / this.width);
    pen.textAlign = "center";
    for (let n = Math.ceil(this.from / step); n * step <= this.to; n++) {
      pen.fillStyle = "#1c2633";
      pen.fillRect(Math.round(this.left(n * step)), PLOT_MARGIN.top, 1, bottom - PLOT_MARGIN.top);
      pen.fillStyle = COLOURS.muted;
      pen.fillText(formatTime(n * step, step < 0.1 ? 2 : step < 1 ? 1 : 0), this.left(n * step), bottom + 14);
    }
  }

  legend() {
    const { pen } = this;
    const { scene, selected } = this.session;
    let right = PLOT_MARGIN.left + this.width;
    pen.textAlign = "right";
    const keys = [...scene.allRuns.map((run) => [run.name, run.colour]), ["server position", COLOURS.mark]];
    for (const [name, colour] of keys.toReversed()) {
      pen.fillStyle = COLOURS.muted;
      pen.fillText(name, right, 17);
      right -= pen.measureText(name).width + 17;
      pen.fillStyle = colour;
      pen.fillRect(right, 12, 12, 2);
      right -= 14;
    }
    pen.textAlign = "left";
    pen.font = `600 12px ${FONT}`;
    pen.fillStyle = COLOURS.text;
    if (right > 60) pen.fillText(selected.name.slice(0, LONGEST_LABEL), 14, 17, Math.max(1, right - 14));
  }

  /** Labels a strip, and runs its drawing, clipped, with the function that turns a value into a height. */
  strip(title, top, height, low, high, draw) {
    const { pen } = this;
    pen.fillStyle = COLOURS.muted;
    pen.textAlign = "left";
    pen.fillText(title, 14, top + height / 2 + 4);
    pen.textAlign = "right";
    if (height > 16) pen.fillText(Number(high.toFixed(2)), PLOT_MARGIN.left - 7, top + 8);
    pen.fillText(Number(low.toFixed(2)), PLOT_MARGIN.left - 7, top + height + 1);
    pen.fillStyle = COLOURS.line;
    pen.fillRect(PLOT_MARGIN.left, Math.round(top + height), this.width, 1);
    pen.save();
    pen.beginPath();
    pen.rect(PLOT_MARGIN.left, top - 1, this.width, height + 8);
    pen.clip();
    draw((value) => top + height * (1 - (value - low) / (high - low)));
    pen.restore();
  }

  /** A line through a track's rows, broken where the entity was placed or absent. `ends` gives a step's two values. */
  curve({ run, track }, toY, ends, atRest) {
    const { pen } = this;
    const { t, motion, length } = track.poses;
    const isTruth = run === this.session.scene.truth;
    pen.beginPath();
    let joined = false;
    for (const row of this.rows(track.poses)) {
      if (track.joins(row)) {
        const [first, second] = ends(row);
        if (first !== null || !joined) pen[joined ? "lineTo" : "moveTo"](this.left(t[row - 1]), toY(first ?? second));
        pen.lineTo(this.left(t[row]), toY(second));
      }
      joined = track.joins(row);
      if (row === length - 1 && motion[row] && t[row] < this.session.scene.duration) {
        pen[joined ? "lineTo" : "moveTo"](this.left(t[row]), toY(atRest(row)));
        pen.lineTo(this.left(Math.max(t[row], this.to)), toY(atRest(row)));
      }
    }
    pen.strokeStyle = run.colour;
    pen.globalAlpha = isTruth ? 0.22 : 0.95;
    pen.lineWidth = isTruth ? 5 : 1.5;
    pen.lineJoin = "bevel";
    pen.stroke();
  }

  speed(lines, top, height) {
    const { tick } = this.session.scene;
    const fastest = Math.max(1, ...lines.map(({ track }) => this.rows(track.poses).reduce((most, row) => Math.max(most, track.speeds[row]), 0)));
    this.strip("speed, m/s", top, height, 0, Plot.ceiling(fastest), (toY) => lines.forEach((line) => {
      const { speeds, poses } = line.track;
      // A step of more than a tick is a rest: it is drawn level, and not as a slope down to it.
      const isRest = (row) => speeds[row] === 0 && poses.t[row] - poses.t[row - 1] > 1.5 * tick;
      this.curve(line, toY, (row) => [isRest(row) ? 0 : null, speeds[row]], () => 0);
    }));
  }

  corrections(top, height) {
    const { pen } = this;
    const inWindow = (series) => this.rows(series).filter((row) => series.t[row] >= this.from && series.t[row] <= this.to);
    const { scene, selected } = this.session;
    const sizes = selected.messages.corrections.flatMap((series) => inWindow(series).map((row) => series.size[row]));
    this.strip("corrections, m", top, height, 0, Plot.ceiling(sizes.reduce((a, b) => Math.max(a, b), 0.09)), (toY) => {
      selected.messages.corrections.forEach((series, run) => {
        pen.fillStyle = scene.runs[run].colour;
        for (const row of inWindow(series)) {
          const tall = Math.max(1, toY(0) - toY(series.size[row]));
          pen.fillRect(Math.round(this.left(series.t[row])) + 3 * run - 3, toY(0) - tall, 3, tall);
        }
      });
      const { marks } = selected;
      pen.fillStyle = COLOURS.mark;
      inWindow(marks).forEach((row) => pen.fillRect(Math.round(this.left(marks.t[row])) - 1, toY(0) + 3, 2, 3));
    });
  }

  height(lines, top, height) {
    const heights = lines.flatMap(({ track }) => this.rows(track.poses).map((row) => track.poses.z[row]));
    const low = Math.floor(heights.reduce((a, b) => Math.min(a, b)) + 0.02);
    const high = Math.max(low + 1, Math.ceil(heights.reduce((a, b) => Math.max(a, b))));
    this.strip("height, m", top, height, low, high, (toY) => lines.forEach((line) => {
      const { z } = line.track.poses;
      this.curve(line, toY, (row) => [z[row - 1], z[row]], (row) => z[row]);
    }));
  }
}
