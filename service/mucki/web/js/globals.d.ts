// The front end's own types, and short names for the API's.

type Schemas = import("./types.d.ts").components["schemas"];

type FieldOf<Union> = Union extends unknown ? keyof Union : never;
type ValueOf<Union, Field> = Union extends unknown ? Union[Field & keyof Union] : never;
/** One object with the fields of all a union's members, so that `action.at` needs no narrowing. */
type Merged<Union> = Pick<Union, keyof Union> & { [Field in FieldOf<Union>]?: ValueOf<Union, Field> };
type With<Base, Fields> = Omit<Base, keyof Fields> & Fields;

type Action = Merged<Schemas["Action"]>;
type FeedItem = With<Merged<Schemas["FeedItem"]>, { state?: Game | null }>;
type Game = With<Schemas["Game"], { legal_actions?: Action[]; pile: Record<string, number> }>;
/** Only a preview's events lack `seq`, and those are never read. */
type GameEvent = With<Merged<Schemas["Event"]>, { seq: number; action?: Action }>;
type Hint = With<Schemas["Hint"], { actions: Action[] }>;
type Lesson = With<Schemas["LessonState"], { game: Game; hint: Action[] }>;
type AnalysedTurn = With<Schemas["AnalysedTurn"], { better: { version: number; actions: Action[] } | null }>;
type Analysis = With<Schemas["Analysis"], { turns: AnalysedTurn[] }>;
type Player = Schemas["Player"];
type Tournament = Schemas["Tournament"];

/** All that is needed to draw a board. */
interface Position {
  board: { rows: string[] };
  cards: Record<string, { open: string | null; protected: boolean }>;
  players: (Pick<Player, "seat" | "kind" | "name" | "level" | "mole"> &
    Partial<Pick<Player, "invited" | "invited_name" | "account" | "bot">> & { colour: string | null })[];
  turn?: { seat: number } | null;
}

/** Why a cell is highlighted. `kind` names both its look and its words. */
interface Mark {
  kind: string;
  ghost?: string;
}

type Child = Node | string | false | null | undefined | Child[];

/** Fills `root`. The signal fires when the person goes elsewhere. */
type Page = (root: HTMLElement, argument: string, signal: AbortSignal, secondArgument?: string) => Promise<void>;
