/** A client on the types that openapi-typescript makes. It sends only the fields that it cares about. */
import type { components, paths } from "./api.js";

type Schemas = components["schemas"];
type Json<Message> = Message extends { content: { "application/json": infer Body } } ? Body : never;
type Posted = { [Path in keyof paths as paths[Path]["post"] extends undefined ? never : Path]: paths[Path]["post"] & {} };
type Body<Path extends keyof Posted> = Json<Posted[Path]["requestBody"] & {}>;
type Success<Answers> = Json<Answers[keyof Answers & (200 | 201)]>;

let token = "";

async function post<Path extends keyof Posted>(path: Path, body: Body<Path>, game = "") {
  const request = { method: "POST", headers: { Authorization: `Bearer ${token}` }, body: JSON.stringify(body) };
  return (await (await fetch(path.replace("{game_id}", game), request)).json()) as Success<Posted[Path]["responses"]>;
}

function tell(event: Schemas["Event"]): string {
  if (event.type === "ended") return `Seat ${event.winner} wins.`;
  return event.type === "action" && event.action.type === "run" ? `A mole runs to ${event.action.to}.` : event.type;
}

type ListQuery = paths["/v1/me/games"]["get"]["parameters"]["query"];
export const running: ListQuery = { status: ["waiting", "active"], include: ["text"] };
// @ts-expect-error A misspelt value does not compile.
export const misspelt: ListQuery = { include: ["legal_action"] };
export const terms = (game: Schemas["Game"]): [boolean, boolean, object | null] => [game.rated, game.hints, game.clock];

export async function play(subscription: { endpoint: string; keys: { p256dh: string; auth: string } }) {
  token = (await post("/v1/accounts", { name: "Ada" })).token;
  await post("/v1/me/tokens", {});
  await post("/v1/me/push-subscriptions", subscription);
  await post("/v1/games", { clock: { seconds_per_turn: 60 }, options: { tunnels: { straight: 10 } } });
  let game = await post("/v1/games", { seats: [{ kind: "me" }, { kind: "bot" }, { kind: "open" }] });
  game = await post("/v1/games/{game_id}/join", { another_seat: true }, game.id);
  // @ts-expect-error An action must have its fields.
  await post("/v1/games/{game_id}/actions", { type: "run" }, game.id);
  const { events } = await post("/v1/games/{game_id}/actions", game.legal_actions?.[0] ?? { type: "roll" }, game.id);
  return events.map(tell);
}
