// The poses of an entity's parts at any time: the frames that the engine played, blended as `renderPartPose` does.

const FRAME_COLUMNS = { t: MILLI, animation: 1, frame: MILLI, rate: MILLI };
const FADE_SECONDS = 0.15;

class PoseTrack {
  /**
   * @param {number[]} differences
   * @param {Wardrobe} wardrobe
   */
  constructor(differences, wardrobe) {
    this.rows = /** @type {Series & Record<keyof FRAME_COLUMNS, Float64Array>} */ (new Series(differences, FRAME_COLUMNS));
    this.wardrobe = wardrobe;
  }

  /**
   * @param {number} time
   * @param {Outfit} figure
   */
  at(time, figure) {
    return this.faded(Math.max(0, this.rows.rowAt(time)), time, figure);
  }

  /**
   * A row's poses, with what is left of their difference from those that the row cut short.
   * @param {number} row
   * @param {number} time
   * @param {Outfit} figure
   * @param {number} depth how many more rows back may count
   * @returns {Float32Array}
   */
  faded(row, time, figure, depth = 4) {
    const poses = this.blended(row, time, figure);
    const start = this.rows.t[row];
    const left = 1 - (time - start) / FADE_SECONDS;
    if (row === 0 || depth === 0 || left <= 0) return poses;
    const shown = this.faded(row - 1, start, figure, depth - 1);
    const own = this.blended(row, start, figure);
    const rotation = (/** @type {Float32Array} */ of, /** @type {number} */ at) => new three.Quaternion().fromArray(of, at + 3);
    for (let at = 0; at < poses.length; at += POSE_SIZE) {
      for (let axis = at; axis < at + 3; axis++) poses[axis] += left * left * (shown[axis] - own[axis]);
      const turn = rotation(shown, at).multiply(rotation(own, at).conjugate()).normalize();
      new three.Quaternion().slerp(turn, left * left).multiply(rotation(poses, at)).toArray(poses, at + 3);
    }
    return poses;
  }

  /**
   * @param {number} row
   * @param {number} time
   * @param {Outfit} figure
   */
  blended(row, time, figure) {
    const { t, animation, frame, rate } = this.rows;
    const poses = figure.rest.slice();
    const clip = this.wardrobe.animations.get(animation[row]);
    if (!clip) return poses;
    const played = frame[row] + rate[row] * (time - t[row]);
    // An animation that is about to give way stops at its end, and does not go round again.
    const endsSoon = animation[row + 1] !== animation[row] && (t[row + 1] - time) * Math.abs(rate[row]) < 1.5;
    const atEnd = frame[row] + rate[row] * (t[row + 1] - t[row]);
    const loops = Math.floor((atEnd - 0.5 * Math.sign(rate[row])) / clip.frames);
    const place = endsSoon ? clamp(played - loops * clip.frames, 0, clip.frames - 1) : played - clip.frames * Math.floor(played / clip.frames);
    const whole = Math.min(Math.floor(place), clip.frames - 1);
    const [from, to] = [whole, (whole + 1) % clip.frames].map((number) => number * POSE_SIZE);
    clip.parts.slice(0, figure.parts.length).forEach((frames, part) => {
      const agreement = [3, 4, 5, 6].reduce((sum, i) => sum + frames[from + i] * frames[to + i], 0);
      for (let i = 0; i < POSE_SIZE; i++) {
        const goal = i >= 3 && agreement < 0 ? -frames[to + i] : frames[to + i];
        poses[part * POSE_SIZE + i] = frames[from + i] + (place - whole) * (goal - frames[from + i]);
      }
    });
    return poses;
  }
}
