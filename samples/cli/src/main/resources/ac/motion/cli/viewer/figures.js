// @ts-nocheck
// Entities on a map: their trails, the server's marks, their bodies and their labels.

const TRAIL_SECONDS = 4;
const LONGEST_LABEL = 48;
const NOT_DRAWN = "not drawn";
const wholePaths = new WeakMap();

class Figures {
  constructor(pen, view, session) {
    this.pen = pen;
    this.view = view;
    this.session = session;
  }

  /** Draws these runs. Gives the figures that can be clicked. */
  draw(runs) {
    const { scene, switches, selected } = this.session;
    const figures = runs.flatMap((run) => this.collect(run, runs.length > 1));
    const truths = scene.truth && switches.ghost ? this.collect(scene.truth, true) : [];
    const bottomUp = figures.toReversed();
    if (switches.trails && selected && !scene.truth) this.wholePath(scene.trackOf(selected));
    if (switches.trails) [...truths, ...bottomUp].forEach((figure) => this.trail(figure));
    figures.forEach(({ entity, run }) => drawRoute(this.pen, this.view, run.tracks.get(entity.id).routeAt(this.session.time)));
    if (switches.marks) figures.filter(({ run }) => run === runs[0]).forEach((figure) => this.marks(figure));
    bottomUp.filter(({ entity }) => entity !== selected).forEach((figure) => this.body(figure));
    bottomUp.filter(({ entity }) => entity === selected).forEach((figure) => this.body(figure));
    truths.forEach((figure) => this.ring(figure));
    this.labels(figures.filter(({ run }) => run === runs[0]));
    this.pen.globalAlpha = 1;
    return figures;
  }

  collect(run, byRun) {
    const { scene, time, selected } = this.session;
    const figures = [];
    for (const entity of scene.entities) {
      const pose = run.poseOf(entity, time);
      if (!pose || !this.view.shows(pose.x, pose.y, 40)) continue;
      const otherStorey = (pose.cell & 0xff00) !== 0 && Math.abs(pose.z - this.view.level) > STOREY;
      figures.push({
        entity,
        run,
        pose,
        left: this.view.left(pose.x),
        top: this.view.top(pose.y),
        size: Math.max(entity.kind === "player" || entity.kind === "creature" ? 4.5 : 3, entity.radius * this.view.zoom),
        colour: entity === selected || (byRun && entity.kind !== "object") ? run.colour : COLOURS[entity.kind],
        alpha: (otherStorey || pose.motion === NOT_DRAWN) && entity !== selected ? 0.3 : 1,
      });
    }
    return figures;
  }

  /** With no geometry, this is all that shows where the corridors are. */
  wholePath(track) {
    const { pen, view } = this;
    if (!wholePaths.has(track)) wholePaths.set(track, track.outline());
    let drawing = false;
    pen.beginPath();
    for (const { x, y, joined } of wholePaths.get(track)) {
      const near = view.shows(x, y, 10);
      if (near) pen[joined && drawing ? "lineTo" : "moveTo"](view.left(x), view.top(y));
      drawing = near;
    }
    pen.strokeStyle = "#9db8e02a";
    pen.lineWidth = 1;
    pen.stroke();
  }

  trail({ entity, run, left, top, colour, alpha }) {
    const { pen, view } = this;
    const { time, selected, scene } = this.session;
    const track = run.tracks.get(entity.id);
    const { t, x, y } = track.poses;
    const points = [];
    for (let row = track.poses.rowAt(time), joined = true; t[row] > time - TRAIL_SECONDS; row--) {
      points.push([view.left(x[row]), view.top(y[row]), 1 - (time - t[row]) / TRAIL_SECONDS, joined]);
      joined = track.joins(row);
    }
    if (points.length === 0) return;
    const isTruth = run === scene.truth;
    pen.strokeStyle = pen.fillStyle = colour;
    pen.globalAlpha = alpha * (entity === selected && !isTruth ? 0.6 : 0.35);
    pen.lineWidth = isTruth ? 1 : 1.5;
    pen.setLineDash(isTruth ? [4, 4] : []);
    pen.beginPath();
    pen.moveTo(left, top);
    points.forEach(([across, down, , joined]) => (joined ? pen.lineTo(across, down) : pen.moveTo(across, down)));
    pen.stroke();
    pen.setLineDash([]);
    if (entity !== selected || isTruth || view.zoom < 10) return;
    for (const [across, down, freshness] of points) {
      pen.globalAlpha = freshness;
      pen.beginPath();
      pen.arc(across, down, 2.3, 0, TURN);
      pen.fill();
    }
  }

  marks({ entity, alpha }) {
    const { pen, view } = this;
    const { time, selected } = this.session;
    const { t, x, y, grounded } = entity.marks;
    const size = entity === selected ? 5 : 3;
    pen.strokeStyle = pen.fillStyle = COLOURS.mark;
    pen.lineWidth = 1.25;
    for (let row = entity.marks.rowAt(time); t[row] > time - TRAIL_SECONDS; row--) {
      const [left, top] = [view.left(x[row]), view.top(y[row])];
      pen.globalAlpha = alpha * clamp(1 - (time - t[row]) / TRAIL_SECONDS, 0, 1);
      pen.beginPath();
      [[size, 0], [0, size], [-size, 0], [0, -size]].forEach(([right, down]) => pen.lineTo(left + right, top + down));
      pen.closePath();
      if (grounded[row]) pen.fill();
      else pen.stroke();
    }
    pen.globalAlpha = alpha;
    pen.fillStyle = COLOURS.alarm;
    for (const { x: east, y: north } of this.session.scene.findingsOf(entity)) {
      pen.beginPath();
      [[0, -8], [7, 5], [-7, 5]].forEach(([right, down]) => pen.lineTo(view.left(east) + right, view.top(north) + down));
      pen.fill();
    }
  }

  body({ entity, pose, left, top, size, colour, alpha }) {
    const { pen } = this;
    pen.save();
    pen.translate(left, top);
    pen.rotate(pose.heading);
    pen.strokeStyle = pen.fillStyle = colour;
    pen.lineWidth = entity === this.session.selected || entity === this.session.hovered ? 2.25 : 1.25;
    pen.beginPath();
    if (entity.kind === "object") pen.rect(-size, -size, 2 * size, 2 * size);
    else pen.arc(0, 0, size, 0, TURN);
    pen.globalAlpha = 0.25 * alpha;
    pen.fill();
    pen.globalAlpha = alpha;
    pen.stroke();
    if (entity.kind !== "object") {
      const reach = Math.max(size, 9);
      pen.beginPath();
      [[0, -0.8], [0.5, 0.5], [0, 0.2], [-0.5, 0.5]].forEach(([right, down]) => pen.lineTo(right * reach, down * reach));
      pen.fill();
    }
    pen.restore();
  }

  /** The truth: a ring that holds a perfect follower, with a notch for its heading. */
  ring({ pose, left, top, size }) {
    const { pen } = this;
    const point = (reach) => [left + reach * Math.sin(pose.heading), top - reach * Math.cos(pose.heading)];
    pen.globalAlpha = 0.9;
    pen.strokeStyle = COLOURS.truth;
    pen.lineWidth = 1.25;
    pen.setLineDash([4, 3]);
    pen.beginPath();
    pen.arc(left, top, size + 5, 0, TURN);
    pen.stroke();
    pen.setLineDash([]);
    pen.beginPath();
    pen.moveTo(...point(size + 5));
    pen.lineTo(...point(size + 12));
    pen.stroke();
  }

  /** Labels in order of interest, leaving out each one that would cover another. */
  labels(figures) {
    const { selected, hovered, switches } = this.session;
    const isChosen = ({ entity }) => entity === selected || entity === hovered;
    const isWorthIt = ({ entity, alpha, pose }) =>
      alpha === 1 && this.view.shows(pose.x, pose.y, 0) && this.view.zoom > (entity.kind === "object" ? 24 : 2);
    const others = figures.filter((figure) => !isChosen(figure) && isWorthIt(figure));
    const bodies = figures.filter(({ entity, alpha }) => entity.kind !== "object" && alpha === 1);
    const taken = bodies.map(({ left, top, size }) => ({ x: left - size, y: top - size, width: 2 * size, height: 2 * size }));
    if (switches.names) [...figures.filter(isChosen), ...others].forEach((figure) => this.label(figure, isChosen(figure), taken));
    else figures.filter(({ entity }) => entity === hovered).forEach((figure) => this.label(figure, true, taken));
  }

  label({ entity, pose, left, top, size }, chosen, taken) {
    const { pen } = this;
    const name = entity.name.length > LONGEST_LABEL ? `${entity.name.slice(0, LONGEST_LABEL)}…` : entity.name;
    const lines = entity.kind === "object" && !chosen ? [name] : [name, pose.motion];
    pen.font = `600 12px ${FONT}`;
    const width = Math.max(...lines.map((line) => pen.measureText(line).width));
    const height = 14 * lines.length;
    const gap = size + (this.session.scene.truth ? 12 : 6);
    const isFree = ([x, y]) => taken.every((box) => x > box.x + box.width || x + width < box.x || y > box.y + box.height || y + height < box.y);
    const spots = [[left - width / 2, top - gap - height], [left - width / 2, top + gap]];
    const spot = spots.find(isFree) ?? (chosen ? spots[0] : null);
    if (!spot) return;
    taken.push({ x: spot[0], y: spot[1], width, height });
    pen.globalAlpha = chosen ? 1 : 0.8;
    pen.textAlign = "center";
    pen.lineJoin = "round";
    pen.lineWidth = 3;
    pen.strokeStyle = COLOURS.map;
    lines.forEach((line, index) => {
      const isName = index === 0 && (chosen || entity.kind !== "object");
      pen.font = isName ? `600 12px ${FONT}` : `11px ${FONT}`;
      pen.fillStyle = isName ? COLOURS.text : COLOURS.muted;
      pen.strokeText(line, left, spot[1] + 11 + 14 * index);
      pen.fillText(line, left, spot[1] + 11 + 14 * index);
    });
  }
}
