// The shapes of the figures' parts, and the animations that pose them.

/** A part's pose is x, y and z in metres, and then the x, y, z and w of a quaternion. */
const POSE_SIZE = 7;

/**
 * A part's pose at rest, the least and the greatest corner of its box, and the corners of its faces, in thousandths.
 * @typedef {{ rest: number[], box: number[], faces: number[][] }} PartData
 */

/**
 * @typedef {object} WardrobeData
 * @property {{ id: number, parts: PartData[] }[]} figures
 * @property {{ id: number, frames: number, parts: number[][] }[]} animations each part's poses, as differences
 */

/**
 * A figure's parts, all their poses at rest, and a bound in metres on how far it and its shadow are from its origin.
 * @typedef {{ id: number, parts: PartData[], rest: Float32Array, reach: number }} Outfit
 */

/** @typedef {{ frames: number, parts: Float32Array[] }} Clip an animation: for each part, its pose in every frame */

class Wardrobe {
  /** @param {WardrobeData} data */
  constructor({ figures, animations }) {
    /** @type {Map<number, Outfit>} */
    this.figures = new Map(figures.map(({ id, parts }) => {
      const rest = Float32Array.from(parts.flatMap((part) => part.rest), (value) => value * MILLI);
      const extents = parts.map((part) => MILLI * (Math.hypot(...part.rest.slice(0, 3)) + Math.hypot(...part.box)));
      return [id, { id, parts, rest, reach: 1 + Math.max(1, ...extents) }];
    }));
    /** @type {Map<number, Clip>} */
    this.animations = new Map(animations.map(({ id, frames, parts }) => [id, { frames, parts: parts.map(Wardrobe.sum) }]));
  }

  /** @param {number[]} differences */
  static sum(differences) {
    const poses = Float32Array.from(differences);
    for (let i = POSE_SIZE; i < poses.length; i++) poses[i] += poses[i - POSE_SIZE];
    return poses.map((value) => value * MILLI);
  }
}
