// The parts of the API's answers that this front end reads. openapi.yaml has the whole.

interface Action {
  type: string;
  at?: string;
  from?: string;
  to?: string;
  open?: string;
  cost?: number;
  seat?: number;
}

interface Player {
  seat: number;
  kind: string;
  name: string | null;
  level: string | null;
  colour: string | null;
  invited: string | null;
  mole: string | null;
  rank: number | null;
  resigned: boolean;
  holding_danger: boolean;
  vacation?: { until: string | null };
}

interface Card {
  open: string | null;
  protected?: boolean;
}

/** All that is needed to draw a board. */
interface Position {
  board: { rows: string[] };
  cards: Record<string, Card>;
  players: Pick<Player, "seat" | "kind" | "name" | "level" | "colour" | "mole">[];
  turn?: { seat: number } | null;
}

interface Game extends Position {
  id: string;
  status: string;
  end_reason: string | null;
  winner: number | null;
  version: number;
  invite: string | null;
  creator: string | null;
  updated_at: string;
  my_seats: number[];
  my_turn: boolean;
  rematch: string | null;
  deadline: string | null;
  clock: { seconds_per_turn: number } | null;
  hints: boolean;
  options: { variant: string };
  players: Player[];
  starter: number | null;
  pile: Record<string, number>;
  turn: {
    number: number;
    seat: number;
    phase: string;
    die: number | null;
    points: number;
    drawn: string | null;
  } | null;
  fairness: { commitment: string; salt: string | null; secret: string | null };
  legal_actions?: Action[];
}

interface GameEvent {
  seq: number;
  type: string;
  seat?: number;
  turn?: number;
  action?: Action;
  die?: number;
  card?: string;
  turn_ended?: string | null;
  automatic?: boolean;
  starter?: number;
  tied?: number[];
  commitment?: string;
}

interface FeedItem {
  seq: number;
  type: string;
  game: string;
  seat?: number;
  reaction?: string;
}

interface Hint {
  version: number;
  actions: Action[];
  motive: string;
}

/** Why a cell is highlighted. `kind` names both its look and its words. */
interface Mark {
  kind: string;
  ghost?: string;
}

type Child = Node | string | false | null | undefined | Child[];

/** Fills `root`. The signal fires when the person goes elsewhere. */
type Page = (root: HTMLElement, argument: string, signal: AbortSignal) => Promise<void>;
