// @ts-nocheck
// What one entity did in one run, in seconds, metres and radians.

const MILLI = 0.001;
const DECIDEGREE = Math.PI / 1800;
const POSE_COLUMNS = { t: MILLI, x: MILLI, y: MILLI, z: MILLI, heading: DECIDEGREE, cell: 1, motion: 1, cut: 1, lift: MILLI };
const ACTION_COLUMNS = { t: MILLI, end: MILLI, motion: 1 };

/** Nothing in the game travels faster, in m/s, so a longer step is a placement. */
const FASTEST = 100;

/** Rows in time order, stored as differences from the row before. Each column becomes an array of that name. */
class Series {
  constructor(differences, columns) {
    const units = Object.entries(columns);
    this.length = differences.length / units.length;
    units.forEach(([name, unit], column) => {
      const values = (this[name] = new Float64Array(this.length));
      for (let row = 0, sum = 0; row < this.length; row++) {
        sum += differences[row * units.length + column];
        values[row] = sum * unit;
      }
    });
  }

  /** The last row at or before a time, or -1. */
  rowAt(time) {
    let low = 0;
    let high = this.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.t[middle] <= time + 1e-6) low = middle + 1;
      else high = middle;
    }
    return low - 1;
  }
}

class Track {
  constructor(data, motions, wardrobe) {
    this.motions = motions;
    this.poses = new Series(data.poses, POSE_COLUMNS);
    this.parts = new PoseTrack(data.frames, wardrobe);
    this.routes = data.routes;
    this.actions = new Series(data.actions, ACTION_COLUMNS);
    this.speeds = new Float32Array(this.poses.length);
    this.travelled = 0;
    const { t, x, y, cut, motion } = this.poses;
    for (let row = 1; row < this.poses.length; row++) {
      const step = Math.hypot(x[row] - x[row - 1], y[row] - y[row - 1]);
      const speed = step / (t[row] - t[row - 1]);
      if (!(speed <= FASTEST)) cut[row] = 1;
      if (cut[row] || !motion[row] || !motion[row - 1]) continue;
      this.speeds[row] = speed;
      this.travelled += step;
    }
  }

  /** Whether the entity travelled to this row from the one before, as opposed to being put there. */
  joins(row) {
    const { length, cut, motion } = this.poses;
    return row > 0 && row < length && !cut[row] && motion[row] !== 0 && motion[row - 1] !== 0;
  }

  /** Its whole path, as points about a metre apart. */
  outline() {
    const { x, y, motion, length } = this.poses;
    const points = [];
    for (let row = 0; row < length; row++) {
      const last = points.at(-1);
      const joined = this.joins(row);
      if (motion[row] && (!joined || Math.hypot(x[row] - last.x, y[row] - last.y) > 1)) points.push({ x: x[row], y: y[row], joined });
    }
    return points;
  }

  isPresent(time) {
    return this.poses.motion[this.poses.rowAt(time)] > 0;
  }

  /** The time nearest to this one at which the entity is in the world. */
  nearestPresence(time) {
    if (this.isPresent(time)) return time;
    const { t, motion } = this.poses;
    const later = t.find((at, row) => at > time && motion[row]);
    const earlier = t.findLast((at, row) => at < time && motion[row] && !motion[row - 1]);
    return later ?? earlier ?? time;
  }

  /** Where the entity is at a time, and then the waypoints that it has yet to reach. With no route it is empty. */
  routeAt(time) {
    const [, ...millimetres] = this.routes.findLast(([start]) => start * MILLI <= time) ?? [];
    const metres = millimetres.map((value) => value * MILLI);
    const points = Array.from({ length: metres.length / 3 }, (_, n) => ({ x: metres[3 * n], y: metres[3 * n + 1], z: metres[3 * n + 2] }));
    return points.length > 0 ? [this.at(time), ...points] : [];
  }

  /** The pose at a time, or null if the entity is not in the world. */
  at(time) {
    const { t, x, y, z, heading, cell, motion, lift } = this.poses;
    const row = this.poses.rowAt(time);
    if (!motion[row]) return null;
    const next = this.joins(row + 1) ? row + 1 : row;
    const share = next === row ? 0 : Math.max(0, (time - t[row]) / (t[next] - t[row]));
    const blend = (values) => values[row] + share * (values[next] - values[row]);
    const turn = ((heading[next] - heading[row] + 1.5 * TURN) % TURN) - TURN / 2;
    const action = this.actions.rowAt(time);
    const acting = time < this.actions.end[action] ? ` · ${this.motions[this.actions.motion[action]]}` : "";
    return {
      x: blend(x),
      y: blend(y),
      z: blend(z),
      heading: heading[row] + share * turn,
      lift: blend(lift),
      cell: cell[row],
      course: Math.atan2(x[next] - x[row], y[next] - y[row]),
      speed: next === row ? 0 : this.speeds[next],
      motion: this.motions[motion[row]] + acting,
    };
  }
}
