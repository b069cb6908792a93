// The messages that came for one entity, and what each run made of them.

/** A correction is large from this many metres on, or from half of the entity's largest if that is less. */
const LARGE_CORRECTION = 1;

/**
 * @typedef {object} Note a message, or a finding of the referee
 * @property {number} t
 * @property {string} type
 * @property {number} target the id of another entity, or 0
 * @property {string} details
 * @property {string} stamps
 * @property {{ outcome: string, correction: number | null }[]} verdicts one for each run; none for a finding
 */

/** @typedef {{ t: number[], size: number[], length: number, rowAt: (time: number) => number }} Corrections */

class Messages {
  /**
   * @param {any[][]} rows as `Cast` writes them
   * @param {number} runs
   */
  constructor(rows, runs) {
    /** @type {Note[]} */
    this.all = rows.map(([t, type, target, details, stamps, ...rest]) => ({
      t: t * MILLI,
      type,
      target,
      details,
      stamps,
      verdicts: Array.from({ length: rest.length / 2 }, (_, run) =>
        ({ outcome: rest[2 * run], correction: rest[2 * run + 1] < 0 ? null : rest[2 * run + 1] * MILLI })),
    })).sort((a, b) => a.t - b.t);
    this.t = this.all.map(({ t }) => t);
    this.length = this.all.length;
    this.findings = this.all.filter(({ verdicts }) => verdicts.length === 0);
    this.corrections = Array.from({ length: runs }, (_, run) => this.correctionsIn(run));
    const sizes = this.all.map((note) => Messages.sizeOf(note, 0));
    /** The size of the first run's largest correction, and the row of its message. */
    this.largest = sizes.reduce((a, b) => Math.max(a, b), 0);
    this.largestRow = this.largest > 0 ? sizes.indexOf(this.largest) : -1;
    this.largeRows = [...sizes.keys()].filter((row) => sizes[row] > 0 && sizes[row] >= Math.min(LARGE_CORRECTION, this.largest / 2));
  }

  /**
   * @param {Note} note
   * @param {number} run
   */
  static sizeOf({ verdicts }, run) {
    return verdicts[run]?.correction ?? 0;
  }

  /**
   * @param {number} run
   * @returns {Corrections}
   */
  correctionsIn(run) {
    const causes = this.all.filter(({ verdicts }) => typeof verdicts[run]?.correction === "number");
    return { t: causes.map(({ t }) => t), size: causes.map((note) => Messages.sizeOf(note, run)), length: causes.length, rowAt: Series.prototype.rowAt };
  }

  /**
   * The last row at or before a time, or -1.
   * @param {number} time
   */
  rowAt(time) {
    return Series.prototype.rowAt.call(this, time);
  }

  /**
   * The figures of one run, for its card.
   * @param {number} run
   */
  figures(run) {
    const { size, length } = this.corrections[run];
    const metres = (/** @type {number} */ value) => (length ? `${value.toFixed(2)} m` : "–");
    return [
      { label: "corrections", value: String(length) },
      { label: "mean size", value: metres(size.reduce((a, b) => a + b, 0) / length) },
      { label: "largest", value: metres(size.reduce((a, b) => Math.max(a, b), 0)) },
    ];
  }
}
