// A match's decisions: every revision of each, and what officials have said of them.

export const isOpen = (made) => made.verdict === "VERDICT_UNDETERMINED";

/** An undo that has itself been undone undoes nothing. corrections/standing.py is the model. */
function inForce(corrections) {
  const undone = new Set();
  const counts = ({ number, facts }) => !undone.has(number) && facts.every(({ undo }) => undone.add(undo));
  return corrections.toSorted((a, b) => b.number - a.number).filter(counts);
}

export class Log {
  #revisions = new Map();
  #corrections = new Map();
  #standing = null;
  #said = null;

  /** A revision may come twice: in the answer to a correction, and through the watch. */
  add(made) {
    if (!this.#revisions.has(made.id)) this.#revisions.set(made.id, []);
    this.#revisions.get(made.id)[made.revision - 1] ??= made;
    for (const correction of made.corrections) this.#corrections.set(correction.number, correction);
    this.#standing = this.#said = null;
  }

  revisions(id) {
    return this.#revisions.get(id)?.filter(Boolean) ?? [];
  }

  /** The latest of each, in order of time. */
  get standing() {
    const latest = () =>
      [...this.#revisions.values()].map((revisions) => revisions.at(-1)).filter((made) => !made.withdrawn);
    return (this.#standing ??= latest().sort((a, b) => a.time_s - b.time_s));
  }

  /** The undetermined ones first. */
  get queued() {
    return this.standing.toSorted((a, b) => isOpen(b) - isOpen(a));
  }

  /** The corrections that count, the latest first; and the teams and the shirt numbers that they give to tracks. */
  get said() {
    if (!this.#said) {
      const corrections = inForce([...this.#corrections.values()]);
      const facts = corrections.toReversed().flatMap((one) => one.facts);
      const teams = new Map(facts.flatMap(({ team }) => (team ? [[team.track, team.team]] : [])));
      const numbers = new Map(facts.flatMap(({ name }) => (name ? [[name.track, name.number]] : [])));
      this.#said = { corrections, teams, numbers };
    }
    return this.#said;
  }
}
