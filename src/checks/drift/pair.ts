import type { Change } from "../../report/schema.js";

/** One thing that both runs looked at. It has a change's shape, but `from` and `to` may be equal. */
export type Pair = Pick<Change, "kind" | "name" | "from" | "to" | "source">;
