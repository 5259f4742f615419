/* Made by scripts/page_types.py from transmuta.app.protocol. Don't edit it. */

/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Message".
 */
export type Message = Greeting | Update | Done | Refusal | Pong;
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Command".
 */
export type Command =
  | Play
  | Undo
  | Resign
  | AlwaysHelp
  | Advised
  | Say
  | LetIn
  | Choose
  | Stop
  | Cover
  | Back
  | Sit
  | Reclaim
  | Stand
  | Rename
  | SeatBot
  | RemoveSeat
  | FreeSeat
  | Accept
  | Rematch;

export interface Protocol {}
/**
 * What the page keeps in its browser, by key.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Kept".
 */
export interface Kept {
  browser?: {};
}
/**
 * `arrivals` goes by each game's id in the file, and lacks those that were `damaged`.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Imported".
 */
export interface Imported {
  arrivals: {
    [k: string]: Arrival;
  };
  browser: {
    [k: string]: any;
  };
  damaged: number;
}
/**
 * The `id` that a game of the file has here, where it is a `copy` if it went another way.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Arrival".
 */
export interface Arrival {
  change: "advanced" | "copy" | "new" | "none";
  id: string;
}
/**
 * The position that the page shows, which the table may have left by now.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "HintWanted".
 */
export interface HintWanted {
  id: string;
  position?: string;
}
/**
 * If the player is `held_off`, the chance supposes that the rival stays behind the gate.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Hint".
 */
export interface Hint {
  actions: string[];
  chance: number;
  events: GameEvent[];
  held_off: boolean;
  reasons: Reason[];
}
/**
 * A message of the catalogue. In most, `count` is the better turn's figure, beside `other`.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Reason".
 */
export interface Reason {
  key: string;
  params: {
    [k: string]: any;
  };
}
/**
 * `idle` is that of the frame which gave the position, if one did.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Decision".
 */
export interface Decision {
  rules:
    | string
    | {
        [k: string]: any;
      };
  position: string;
  /**
   * @maxItems 3
   */
  idle?: number[];
}
/**
 * The rest of a turn up to `end` or a challenge; or else one aura, steal or recruit.
 *
 * `chance` is the player's once it is played, and `reasons` say how it beats another plan.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Plan".
 */
export interface Plan {
  actions: string[];
  chance: number;
  events: GameEvent[];
  reasons: Reason[];
}
/**
 * `luck_share` is the dice's part in all that dice and decisions did to the chances.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Review".
 */
export interface Review {
  chances: ChancesAt[];
  luck_share: number;
  players: number;
  summary: PlayerSummary[];
  turning_points: TurningPoint[];
  turns: GradedTurn[];
  winner: number | null;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "ChancesAt".
 */
export interface ChancesAt {
  action: number;
  chances: number[];
  round: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "PlayerSummary".
 */
export interface PlayerSummary {
  grades: {
    [k: string]: number;
  };
  lost: number;
  luck: number;
  player: number;
}
/**
 * `player` gained by it. The `cause` is "luck", or "play": a fault of that turn's player.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "TurningPoint".
 */
export interface TurningPoint {
  cause: string;
  player: number;
  swing: number;
  turn: number;
}
/**
 * `resigned_at` is the chance that the player gave up, if they resigned.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "GradedTurn".
 */
export interface GradedTurn {
  better: Better | null;
  grade: string;
  loss: number;
  played: string[];
  player: number;
  reply: Reply | null;
  resigned_at: number | null;
  round: number;
  start: number;
  stop: number;
}
/**
 * What to play after the game's first `at` actions, `instead` of those that were played.
 *
 * It has no actions in place of resigning. It is a `fault` if the decision played, tried again,
 * would be judged to fall short.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Better".
 */
export interface Better {
  actions: string[];
  at: number;
  chance: number;
  events: GameEvent[];
  fault: boolean;
  instead: string[];
  loss: number;
  reasons: Reason[];
}
/**
 * The next player's best answer to a faulted turn, after the game's first `at` actions.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Reply".
 */
export interface Reply {
  actions: string[];
  at: number;
  events: GameEvent[];
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Nothing".
 */
export interface Nothing {}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Credits".
 */
export interface Credits {
  libraries: Library[];
  version: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Library".
 */
export interface Library {
  licence: string;
  name: string;
}
/**
 * Only as much as drawing needs, since the workshop shows boards that can't be played yet.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Sketch".
 */
export interface Sketch {
  board: SketchedBoard;
  middle_springs?: boolean;
  first_gate_each?: number;
  second_gate?: number;
  players?: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "SketchedBoard".
 */
export interface SketchedBoard {
  sides: number;
  /**
   * @minItems 3
   * @maxItems 3
   */
  side_lengths: number[];
  springs: {
    [k: string]: "C" | "M" | "Y";
  };
  /**
   * @maxItems 3
   */
  players: SketchedPlaces[];
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "SketchedPlaces".
 */
export interface SketchedPlaces {
  home: string;
  outer_altar: string;
  middle_altar: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  gate1: string[];
  /**
   * @minItems 2
   * @maxItems 2
   */
  gate2: string[];
  /**
   * @minItems 2
   * @maxItems 2
   */
  gate3: string[];
}
/**
 * Lengths are in the picture's units. `springs` has the colour of each one in play.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Drawing".
 */
export interface Drawing {
  gates: DrawnGate[];
  height: number;
  picture: string;
  springs: {
    [k: string]: string;
  };
  squares: {
    [k: string]: DrawnSquare;
  };
  width: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "DrawnGate".
 */
export interface DrawnGate {
  bridge: Point[];
  foot: string;
  gate: number;
  head: string;
  player: number;
  x: number;
  y: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Point".
 */
export interface Point {
  x: number;
  y: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "DrawnSquare".
 */
export interface DrawnSquare {
  inward: Point;
  outline: string;
  size: number;
  x: number;
  y: number;
}
/**
 * `local` says that this is the machine's own user, and `lan` where friends can reach it.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "HostInfo".
 */
export interface HostInfo {
  bots: string[];
  engine: EngineBuild;
  host: string;
  lan: string | null;
  local: boolean;
  public_url: string | null;
  workshop: boolean;
}
/**
 * `remedy` is the command that would let a plain engine be compiled, if one is known.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "EngineBuild".
 */
export interface EngineBuild {
  remedy: string | null;
  state: "compiled" | "compiling" | "plain";
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Text".
 */
export interface Text {
  text: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "ListedLesson".
 */
export interface ListedLesson {
  art: string;
  basic: boolean;
  name: string;
}
/**
 * A lesson, and every gesture made in it so far.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Gestures".
 */
export interface Gestures {
  lesson: string;
  /**
   * @maxItems 20
   */
  gestures: string[][];
}
/**
 * It is `fresh` if its frames don't lead to it from the one before.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "LessonView".
 */
export interface LessonView {
  frames: Frame[];
  fresh: boolean;
  guide: Guide | null;
  mine: number[];
  position: string;
  rules: {
    [k: string]: any;
  };
  state: GameState;
  step: StepView;
}
/**
 * The same, with how it changed the state, and the position and idle turns after it.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Frame".
 */
export interface Frame {
  action: string;
  change: StateChange;
  events: GameEvent[];
  idle: number[];
  n: number;
  player: number;
  position: string;
  stand_in?: boolean;
}
/**
 * The keys of a `GameState` that changed. In a list, null stands for an item that didn't.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "StateChange".
 */
export interface StateChange {
  dice?: number[] | null;
  duel?: DuelState | null;
  lethal?: boolean;
  moved?: boolean;
  phase?: string;
  pieces?: (PieceState | null)[];
  round?: number;
  seats?: (SeatState | null)[];
  springs?: (SpringState | null)[];
  steps_left?: number;
  to_act?: number | null;
  turn?: number;
  winner?: number | null;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "DuelState".
 */
export interface DuelState {
  challenger: string;
  defender: string;
  first: string;
  giver: string | null;
  rematch: boolean;
  sides: DuelSide[];
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "DuelSide".
 */
export interface DuelSide {
  auras: GivenAura[];
  dice: number[] | null;
  edge: number;
  edges: {
    [k: string]: number;
  };
  level: number;
  piece: string;
  piece_class: string;
  total: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "GivenAura".
 */
export interface GivenAura {
  piece: string;
  points: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "PieceState".
 */
export interface PieceState {
  active: boolean;
  challenged: boolean;
  class: string;
  down: number;
  harvest_in: number | null;
  id: string;
  level: number;
  orbs: string;
  owes_rematch: boolean;
  player: number;
  returns_in: number | null;
  sacrifice_in: number | null;
  square: string | null;
  tied_to: string | null;
  transmutations_left: number;
  weakened: boolean;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "SeatState".
 */
export interface SeatState {
  gate1: Orbs;
  gate2: number;
  gates: boolean[];
  gates_open: number;
  offering: Orbs;
  out: boolean;
  paying: Paying | null;
  player: number;
  store: Orbs;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Orbs".
 */
export interface Orbs {
  C: number;
  M: number;
  Y: number;
}
/**
 * The gate that a player is paying for. `lacks` is empty for one that takes any colour.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Paying".
 */
export interface Paying {
  gate: number;
  lacks: string;
  owed: number;
  price: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "SpringState".
 */
export interface SpringState {
  colour: string;
  orbs: number;
  refill: Refill | null;
  square: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Refill".
 */
export interface Refill {
  player: number;
  turns: number;
}
/**
 * All that one player can do now. It is `idle` when nothing useful is left in the turn.
 *
 * `routes` has, for each active piece, the square before each that it can walk to. `fatal`
 * has the squares on which a piece would lose by stopping (6.14).
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Guide".
 */
export interface Guide {
  altars: {
    [k: string]: Prospect[];
  };
  can_end: boolean;
  choices: Choice[];
  fatal?: {
    [k: string]: string[];
  };
  goal: Goal | null;
  idle: boolean;
  player: number;
  routes: {
    [k: string]: {
      [k: string]: string;
    };
  };
}
/**
 * A class that a piece on an altar could become. `barred` says why not, whatever is paid.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Prospect".
 */
export interface Prospect {
  barred: string | null;
  missing: Missing;
  payments: Payment[];
  piece_class: string;
  price: Price;
}
/**
 * Named colours, or else a count of any.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Missing".
 */
export interface Missing {
  count: number;
  orbs: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Payment".
 */
export interface Payment {
  actions: string[];
  payment: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Price".
 */
export interface Price {
  count: number;
  kind: string;
  orbs: string;
}
/**
 * One gesture, and the actions that it plays.
 *
 * A `piece` walks `cost` steps to the `square` where it happens. If that is `far`, the actions
 * only walk toward it. A `minor` one is a part of a chore, for a player who wants only that.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Choice".
 */
export interface Choice {
  actions: string[];
  colour?: string;
  cost: number;
  duel?: Duel;
  far: boolean;
  final?: boolean;
  gate?: number;
  kind: string;
  leader?: string | null;
  lethal?: boolean;
  minor?: boolean;
  opens?: boolean;
  orbs?: string;
  piece: string;
  piece_class?: string;
  points?: number;
  ready?: boolean;
  square: string;
  target?: string;
}
/**
 * A challenge within this roll. `odds` leaves auras out; in `helped` each side gives all.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Duel".
 */
export interface Duel {
  auras: AuraRange[];
  edges: {
    [k: string]: number;
  }[];
  helped: Odds;
  lose: Stake;
  odds: Odds;
  outclassed: boolean;
  win: Stake;
}
/**
 * The least and the most that a piece could add to the challenger's lead.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "AuraRange".
 */
export interface AuraRange {
  high: number;
  low: number;
  piece: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Odds".
 */
export interface Odds {
  lose: number;
  tie: number;
  win: number;
}
/**
 * What befalls the loser of a duel.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Stake".
 */
export interface Stake {
  fate: string;
  orbs: string | null;
  turns: number;
  weakened: boolean;
}
/**
 * A message of the catalogue.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Goal".
 */
export interface Goal {
  code: string;
  params: {
    [k: string]: string | number;
  };
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "GameState".
 */
export interface GameState {
  dice: number[] | null;
  duel: DuelState | null;
  lethal: boolean;
  moved: boolean;
  phase: string;
  pieces: PieceState[];
  players: number;
  round: number;
  seats: SeatState[];
  springs: SpringState[];
  steps_left: number;
  to_act: number | null;
  turn: number;
  winner: number | null;
}
/**
 * `solution` is empty if the step only explains. `accepts` is a pattern for what will do.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "StepView".
 */
export interface StepView {
  accepts: string;
  count: number;
  done: boolean;
  index: number;
  name: string;
  pieces: string[];
  solution: string[];
  squares: string[];
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Presets".
 */
export interface Presets {
  boards: string[];
  presets: Preset[];
}
/**
 * `minutes` is by the number of players.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Preset".
 */
export interface Preset {
  board: string;
  minutes: {
    [k: string]: number;
  };
  name: string;
}
/**
 * One of the strategy guide. Its other turn breaks it.
 *
 * A bot that always does so `won` this share of so many `games`, against one that is its equal.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Principle".
 */
export interface Principle {
  answer: string[];
  games: number;
  id: string;
  lead: number;
  other: string[];
  position: string;
  rules: string;
  won: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "PrintOrder".
 */
export interface PrintOrder {
  rules?:
    | string
    | {
        [k: string]: any;
      };
  lang?: "en" | "es";
  paper?: "a4" | "letter";
  players?: number;
  ink_saving?: boolean;
  one_sheet?: boolean;
  full?: boolean;
}
/**
 * Its other turn is the next best plan. If it isn't `upheld`, only its own link leads to it.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Puzzle".
 */
export interface Puzzle {
  answer: string[];
  grade: string;
  id: string;
  lead: number;
  other: string[];
  position: string;
  rules: string;
  theme: string;
  upheld: boolean;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Link".
 */
export interface Link {
  link: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "RulesAndPosition".
 */
export interface RulesAndPosition {
  rules:
    | string
    | {
        [k: string]: any;
      };
  position: string;
}
/**
 * What a piece threatens with the usual `roll`, and its `chances` to reach each rival.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Ranges".
 */
export interface Ranges {
  aura: string[];
  chances: {
    [k: string]: number;
  };
  roll: number;
  threat: string[];
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Replay".
 */
export interface Replay {
  frames: Frame[];
  opening: GameState;
  position: string;
  preset: string | null;
  record: string;
  reviewable: boolean;
  rules: {
    [k: string]: any;
  };
  seats: SeatHolder[];
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "SeatHolder".
 */
export interface SeatHolder {
  advised: boolean;
  bot: string | null;
  departure: ("forfeit" | "withdrawn") | null;
  kind: "bot" | "human" | "open";
  name: string;
  player: number;
}
/**
 * `bots` has, for each seat, its bot or None.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "SharedPosition".
 */
export interface SharedPosition {
  rules:
    | string
    | {
        [k: string]: any;
      };
  position: string;
  /**
   * @maxItems 3
   */
  bots: (string | null)[];
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "RulesToRead".
 */
export interface RulesToRead {
  rules:
    | string
    | {
        [k: string]: any;
      };
  lang: "en" | "es";
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Reading".
 */
export interface Reading {
  base: string;
  book: Rulebook;
  opening: GameState;
  preset: string | null;
  presets: string[];
  rules: {
    [k: string]: any;
  };
  values: {
    [k: string]: any;
  };
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Rulebook".
 */
export interface Rulebook {
  title: string;
  summary: string[];
  legend: {
    [k: string]: Mark;
  };
  classes: ClassCard[];
  sections: Section[];
  doubts: Doubt[];
  doubts_method: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Mark".
 */
export interface Mark {
  label: string;
  meaning: string;
}
/**
 * `orbs` is a level 2's price in letters, where "CC" stands for any pair.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "ClassCard".
 */
export interface ClassCard {
  key: string;
  name: string;
  level: number;
  grows_from: string | null;
  price: string;
  orbs: string;
  ability: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Section".
 */
export interface Section {
  number: string;
  title: string;
  rules: Rule[];
}
/**
 * `art` names files of the art folder; "board" asks for the board itself.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Rule".
 */
export interface Rule {
  number: string;
  title: string;
  passages: Passage[];
  table: Grid | null;
  art: string[];
}
/**
 * A "variant" is a passage that reads otherwise under the `original` rules.
 *
 * `options` are those that decide it otherwise. A ruling with none is `fixed`.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Passage".
 */
export interface Passage {
  source: "book" | "ruling" | "variant";
  text: string;
  options: string[];
  fixed: boolean;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Grid".
 */
export interface Grid {
  head: string[];
  rows: string[][];
}
/**
 * A reading in words. Our answer is the first, and `effect` is that of the other.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Doubt".
 */
export interface Doubt {
  option: string;
  question: string;
  quote: string;
  reason: string;
  answers: Answer[];
  effect: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Answer".
 */
export interface Answer {
  value: boolean | number | string;
  label: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "OfRules".
 */
export interface OfRules {
  rules:
    | string
    | {
        [k: string]: any;
      };
}
/**
 * `values` names a shipped board, which `rules` has in full. `base` is the nearest preset.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "KnownRules".
 */
export interface KnownRules {
  base: string;
  preset: string | null;
  presets: string[];
  rules: {
    [k: string]: any;
  };
  values: {
    [k: string]: any;
  };
}
/**
 * It begins after the first `upto` actions of a `record`, at a `position`, or at the start.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "NewTable".
 */
export interface NewTable {
  /**
   * @minItems 2
   * @maxItems 3
   */
  seats: NewSeat[];
  rules?:
    | string
    | {
        [k: string]: any;
      };
  hints?: boolean;
  clock?: number | null;
  record?: string | null;
  upto?: number | null;
  position?: string | null;
  password?: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "NewSeat".
 */
export interface NewSeat {
  kind: "bot" | "human" | "open";
  name?: string | null;
  bot?: string | null;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "CreatedTable".
 */
export interface CreatedTable {
  host: string;
  id: string;
  status: "lobby" | "over" | "playing" | "stopped";
  tokens: {
    [k: string]: string;
  };
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "OfHeldTable".
 */
export interface OfHeldTable {
  id: string;
  /**
   * @maxItems 16
   */
  tokens: string[];
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Deleted".
 */
export interface Deleted {
  deleted: boolean;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "OfTable".
 */
export interface OfTable {
  id: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "PlayersRolls".
 */
export interface PlayersRolls {
  advised: boolean;
  bot: string | null;
  departure: ("forfeit" | "withdrawn") | null;
  faces: Tally[];
  kind: "bot" | "human" | "open";
  mean: number | null;
  mean_range: number[];
  name: string;
  player: number;
  rolls: number;
  totals: Tally[];
}
/**
 * How often a value came, and the range that fair dice give.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Tally".
 */
export interface Tally {
  count: number;
  high: number;
  low: number;
  value: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Identified".
 */
export interface Identified {
  id: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Code".
 */
export interface Code {
  code: string;
}
/**
 * The secrets that a browser holds, by table.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "KnownTables".
 */
export interface KnownTables {
  tables: {
    /**
     * @maxItems 16
     */
    [k: string]: string[];
  };
}
/**
 * One that is `owned` is deleted when it is removed, since nobody else has a seat.
 *
 * `awaited` are the players who have yet to accept a rematch.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "ListedTable".
 */
export interface ListedTable {
  awaited: number[];
  ending: string;
  hosted: boolean;
  id: string;
  mine: number[];
  out: number[];
  owned: boolean;
  preset: string | null;
  rematch: string | null;
  resumed: boolean;
  round: number;
  seats: SeatHolder[];
  slow: boolean;
  status: ("lobby" | "over" | "playing" | "stopped") | "damaged";
  to_act: number | null;
  tournament: string | null;
  updated: number;
  variant: string;
  winner: number | null;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Missed".
 */
export interface Missed {
  id: string;
  since: number;
}
/**
 * The end of a game so far, and how it stood before that.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Stretch".
 */
export interface Stretch {
  frames: Frame[];
  opening: GameState;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Summary".
 */
export interface Summary {
  moments: Moment[];
  players: Statistics[];
}
/**
 * The `n`th action's event. `chance` is that with which a duel's winner began it.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Moment".
 */
export interface Moment {
  chance: number | null;
  event: {
    [k: string]: any;
  };
  kind: string;
  n: number;
  round: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Statistics".
 */
export interface Statistics {
  duels_lost: number;
  duels_won: number;
  gates: number;
  mean_roll: number | null;
  orbs: number;
  steps: number;
  transmutations: number;
}
/**
 * An entrant is a name, or a bot such as "bot:easy". `rounds` is for a Swiss tournament.
 *
 * Unless it is to `start` at once, it waits for its organiser to start it in the page. Its games
 * have a `chat` only if asked. `password` is the club's, on a server that has one.
 * A round may last so many `minutes`, and the organiser may `hold` each until they start it.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "NewTournament".
 */
export interface NewTournament {
  /**
   * @minItems 2
   * @maxItems 256
   */
  entrants: string[];
  name?: string;
  format?: "round_robin" | "swiss";
  rules?:
    | string
    | {
        [k: string]: any;
      };
  players?: number;
  rounds?: number | null;
  clock?: number | null;
  minutes?: number | null;
  start?: boolean;
  hold?: boolean;
  chat?: boolean;
  password?: string;
}
/**
 * `organiser` is a secret, and `tokens` has one for each entrant who is not a bot.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "CreatedTournament".
 */
export interface CreatedTournament {
  id: string;
  organiser: string;
  tokens: {
    [k: string]: string;
  };
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "OfEntrant".
 */
export interface OfEntrant {
  id: string;
  secret: string;
  name: string;
}
/**
 * Whom a secret stands for. An organiser is given every entrant's.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Whose".
 */
export interface Whose {
  name: string | null;
  organiser: boolean;
  tokens: {
    [k: string]: string;
  };
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "ListedTournament".
 */
export interface ListedTournament {
  id: string;
  title: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "WithSecret".
 */
export interface WithSecret {
  id: string;
  secret: string;
}
/**
 * Who has `opened` their link, and who is `seated` at a game that is going on.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Attendance".
 */
export interface Attendance {
  opened: string[];
  seated: string[];
}
/**
 * Names the round that the organiser saw, so that asking twice never reaches the next.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "OfRound".
 */
export interface OfRound {
  id: string;
  secret: string;
  round: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Switch".
 */
export interface Switch {
  id: string;
  secret: string;
  on: boolean;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "ListText".
 */
export interface ListText {
  text: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "OfTournament".
 */
export interface OfTournament {
  id: string;
}
/**
 * `old` is the link that is replaced, so that asking twice replaces it once.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "NewLink".
 */
export interface NewLink {
  id: string;
  secret: string;
  name: string;
  old: string;
}
/**
 * The `separator` and the `columns` that hold the names are guessed unless they are given.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Pasted".
 */
export interface Pasted {
  text: string;
  separator?: ("" | "\t" | "," | ";" | "|") | null;
  columns?: number[] | null;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "NameList".
 */
export interface NameList {
  columns: number[];
  rows: ListedRow[];
  separator: "" | "\t" | "," | ";" | "|";
  width: number;
}
/**
 * `ticked` is the guess at whether it is an entrant.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "ListedRow".
 */
export interface ListedRow {
  cells: string[];
  doubt: ("heading" | "long" | "repeat" | "unlike") | null;
  name: string;
  ticked: boolean;
}
/**
 * The answer is null if the edition `seen` is the latest, at once or after a `wait`.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "ToRead".
 */
export interface ToRead {
  id: string;
  seen?: number | null;
  wait?: boolean;
}
/**
 * `edition` rises with each change. Unless somebody plays, it `expires` at that Unix time.
 *
 * It is `held` while its next round waits for the organiser, who may have `called` time on this.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "TournamentNow".
 */
export interface TournamentNow {
  byes: Bye[];
  called: boolean;
  chat: boolean;
  clock: number | null;
  edition: number;
  expires: number | null;
  format: "round_robin" | "swiss";
  games: TournamentGame[];
  held: boolean;
  hold: boolean;
  id: string;
  minutes: number | null;
  name: string;
  players: number;
  preset: string | null;
  round: number;
  rounds: number;
  standings: Place[];
  status: "lobby" | "over" | "playing";
  variant: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Bye".
 */
export interface Bye {
  name: string;
  round: number;
}
/**
 * `winner` is a player's number, so their name is `names[winner - 1]`.
 *
 * The players who are `awaited` have not come to it.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "TournamentGame".
 */
export interface TournamentGame {
  awaited: number[];
  id: string;
  names: string[];
  on_time: boolean;
  round: number;
  settled: boolean;
  status: "lobby" | "over" | "playing" | "stopped";
  winner: number | null;
}
/**
 * `points` are wins, walkovers and Swiss byes. Those who are level share a `rank`.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Place".
 */
export interface Place {
  byes: number;
  name: string;
  played: number;
  points: number;
  rank: number;
  tie_breaks: number[];
  wins: number;
  withdrawn: boolean;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "NewName".
 */
export interface NewName {
  id: string;
  secret: string;
  name: string;
  to: string;
}
/**
 * `winner` is a player, or 0 for nobody. A game that was seen `unfinished` must still be so.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Settlement".
 */
export interface Settlement {
  id: string;
  secret: string;
  game: string;
  winner: number;
  unfinished?: boolean;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "TimeLeft".
 */
export interface TimeLeft {
  seconds: number | null;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "TurnToJudge".
 */
export interface TurnToJudge {
  rules:
    | string
    | {
        [k: string]: any;
      };
  position: string;
  /**
   * @maxItems 60
   */
  gestures: string[][];
  /**
   * @maxItems 60
   */
  answer: string[];
  /**
   * @maxItems 60
   */
  other?: string[];
  puzzle?: string;
  /**
   * @maxItems 3
   */
  idle?: number[];
}
/**
 * The reasons of a turn say how it beats the `other`. A turn that isn't good has a `reply`.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Verdict".
 */
export interface Verdict {
  answer: Plan;
  good: boolean;
  other: Plan | null;
  reply: Shown | null;
  tried: Plan;
}
/**
 * Some actions, and what they would bring about.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Shown".
 */
export interface Shown {
  actions: string[];
  events: GameEvent[];
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "TurnSoFar".
 */
export interface TurnSoFar {
  rules:
    | string
    | {
        [k: string]: any;
      };
  position: string;
  /**
   * @maxItems 60
   */
  gestures: string[][];
  /**
   * @maxItems 3
   */
  idle?: number[];
}
/**
 * `frames` are the last gesture's. There is no `guide` once nothing is left to play.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "TurnView".
 */
export interface TurnView {
  frames: Frame[];
  guide: Guide | null;
  mine: number[];
  position: string;
  rules: {
    [k: string]: any;
  };
  state: GameState;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "OfComparison".
 */
export interface OfComparison {
  id: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "ComparisonProgress".
 */
export interface ComparisonProgress {
  findings: Finding[];
  names: string[];
  planned: number;
  played: number;
  rows: ComparedRow[];
  seconds_left: number | null;
  status: "cancelled" | "done" | "failed" | "running";
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Finding".
 */
export interface Finding {
  flag: string;
  headline: string;
  source: string;
  text: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "ComparedRow".
 */
export interface ComparedRow {
  cells: string[];
  real: boolean;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "ComparisonOrder".
 */
export interface ComparisonOrder {
  a: NamedRules;
  b: NamedRules;
  players: number;
  games: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "NamedRules".
 */
export interface NamedRules {
  rules:
    | string
    | {
        [k: string]: any;
      };
  name: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Estimate".
 */
export interface Estimate {
  seconds: number;
}
/**
 * What a designer starts from.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Stock".
 */
export interface Stock {
  boards: {
    [k: string]: {
      [k: string]: any;
    };
  };
  classes: string[];
  options: OptionForm[];
  presets: {
    [k: string]: {
      [k: string]: any;
    };
  };
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "OptionForm".
 */
export interface OptionForm {
  high: number;
  low: number;
  name: string;
  reading: boolean;
  rule: string;
  type: string;
}
/**
 * All that there is to know. `yours` are the seats that the machine's own user may reclaim.
 *
 * The `host` may arrange the lobby. A `resumed` game began from a record or a position. A
 * rematch `follows` another table, whose secrets open its seats.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Greeting".
 */
export interface Greeting {
  chat: ChatLine[];
  code: string;
  company: Company;
  follows: string | null;
  guide: Guide | null;
  host: boolean;
  id: string;
  kind: "greeting";
  log: LogLine[];
  mine: number[];
  position: string;
  preset: string | null;
  resumed: boolean;
  rules: {
    [k: string]: any;
  };
  stamp: Stamp;
  state: GameState;
  tournament: string | null;
  yours: number[];
}
/**
 * Player 0 is a spectator.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "ChatLine".
 */
export interface ChatLine {
  n: number;
  name: string;
  player: number;
  text: string;
}
/**
 * What is sent when it changes. A game that is `too_long` was stopped at the limit.
 *
 * One that is `waiting` has nobody there to play it. An organiser may have `awarded` it. One
 * that nobody has played `expires` at this time of the app's calendar.
 * When a tournament's time is up, it has a `last_round`, and is then awarded `on_time`.
 * One that is won has an `ending`, which is the same in every copy made since.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Company".
 */
export interface Company {
  awarded: number | null;
  can_remove_seat: boolean;
  ending: string;
  expires: number | null;
  hints: boolean;
  last_round: number | null;
  on_time: OnTimeTally[] | null;
  proposal: Proposal | null;
  rematch: string | null;
  seats: SeatView[];
  spectators: number;
  status: "lobby" | "over" | "playing" | "stopped";
  talk: "everyone" | "nobody" | "players";
  too_long: boolean;
  waiting: boolean;
}
/**
 * What decides a game on time, in this order. One who is `absent` never came, and can't win.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "OnTimeTally".
 */
export interface OnTimeTally {
  absent: boolean;
  gates: number;
  paid: number;
  pieces: number;
}
/**
 * The latest proposal to stop: who made it at which version; who ended it, in which round.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Proposal".
 */
export interface Proposal {
  by: number;
  version: number;
  ended_by?: number | null;
  round?: number;
}
/**
 * A stand-in plays for a person who is `covered`. Rivals may seat one after `grace` seconds.
 *
 * Only the seat's holder is told its `advance` choices.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "SeatView".
 */
export interface SeatView {
  advance: AdvanceChoices | null;
  advised: boolean;
  always_help: boolean;
  bot: string | null;
  connected: boolean;
  covered: boolean;
  departure: ("forfeit" | "withdrawn") | null;
  grace: number | null;
  kind: "bot" | "human" | "open";
  leaving: boolean;
  lets_in: boolean;
  name: string;
  player: number;
  program: boolean;
  ready: boolean;
  wants_stop: boolean;
}
/**
 * What a player of a slow game does in other players' turns.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "AdvanceChoices".
 */
export interface AdvanceChoices {
  own_aura?: "help" | "pass";
  others_aura?: "challenger" | "defender" | "pass";
  steal?: "C" | "M" | "Y" | "auto";
  recruit?: "auto" | "collector" | "protector" | "sacrifice" | "warrior";
}
/**
 * The game's `n`th action, who played it, and what it did.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "LogLine".
 */
export interface LogLine {
  action: string;
  events: GameEvent[];
  n: number;
  player: number;
  stand_in?: boolean;
}
/**
 * What is sent with every version. `length` counts actions, and `undo` names who may.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Stamp".
 */
export interface Stamp {
  clock: ClockView | null;
  length: number;
  round_clock: Countdown | null;
  undo: number | null;
  version: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "ClockView".
 */
export interface ClockView {
  at: number;
  left: number;
  player: number | null;
  seconds: number;
  slow: boolean;
}
/**
 * So many seconds were `left` `at` this time of the app's calendar.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Countdown".
 */
export interface Countdown {
  at: number;
  left: number;
}
/**
 * Only what changed. With no `frames` to lead to it, a new state comes whole.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Update".
 */
export interface Update {
  bot_fault?: string;
  chat?: ChatLine[];
  company?: Company;
  frames?: Frame[];
  guide?: Guide | null;
  kind: "update";
  mine?: number[];
  position?: string;
  said?: ChatLine[];
  stamp?: Stamp;
  state?: GameState;
  undone?: boolean;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Done".
 */
export interface Done {
  id: string;
  kind: "done";
  result: NextTable | null;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "NextTable".
 */
export interface NextTable {
  id: string;
  status: "lobby" | "over" | "playing" | "stopped";
}
/**
 * A command is `refused`. A table that is `gone` stays so, but `trouble` may pass.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Refusal".
 */
export interface Refusal {
  id: string | null;
  kind: "gone" | "refused" | "trouble";
  problem: Problem;
  status: number;
}
/**
 * The body of every error. `code` is stable, and `params` are the values in the `message`.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Problem".
 */
export interface Problem {
  code: string;
  line?: number | null;
  message: string;
  params: {
    [k: string]: any;
  };
  rule?: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Pong".
 */
export interface Pong {
  kind: "pong";
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Play".
 */
export interface Play {
  do: "play";
  id: string;
  player: number;
  lang?: string;
  version: number;
  /**
   * @minItems 1
   * @maxItems 200
   */
  actions: string[];
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Undo".
 */
export interface Undo {
  do: "undo";
  id: string;
  player: number;
  lang?: string;
  version: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Resign".
 */
export interface Resign {
  do: "resign";
  id: string;
  player: number;
  lang?: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "AlwaysHelp".
 */
export interface AlwaysHelp {
  do: "always_help";
  id: string;
  player: number;
  lang?: string;
  on: boolean;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Advised".
 */
export interface Advised {
  do: "advised";
  id: string;
  player: number;
  lang?: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Say".
 */
export interface Say {
  do: "chat";
  id: string;
  player: number;
  lang?: string;
  text: string;
  name?: string;
}
/**
 * Whether spectators may join the chat, for this page's players.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "LetIn".
 */
export interface LetIn {
  do: "let_in";
  id: string;
  player: number;
  lang?: string;
  agree: boolean;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Choose".
 */
export interface Choose {
  do: "choose";
  id: string;
  player: number;
  lang?: string;
  choices: AdvanceChoices;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Stop".
 */
export interface Stop {
  do: "stop";
  id: string;
  player: number;
  lang?: string;
  agree: boolean;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Cover".
 */
export interface Cover {
  do: "cover";
  id: string;
  player: number;
  lang?: string;
  target: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Back".
 */
export interface Back {
  do: "back";
  id: string;
  player: number;
  lang?: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Sit".
 */
export interface Sit {
  do: "sit";
  id: string;
  player?: number;
  lang?: string;
  secret: string;
  name: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Reclaim".
 */
export interface Reclaim {
  do: "reclaim";
  id: string;
  player?: number;
  lang?: string;
  secret: string;
  target: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Stand".
 */
export interface Stand {
  do: "stand";
  id: string;
  player: number;
  lang?: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Rename".
 */
export interface Rename {
  do: "rename";
  id: string;
  player: number;
  lang?: string;
  name: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "SeatBot".
 */
export interface SeatBot {
  do: "seat_bot";
  id: string;
  player: number;
  lang?: string;
  target: number;
  bot: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "RemoveSeat".
 */
export interface RemoveSeat {
  do: "remove_seat";
  id: string;
  player: number;
  lang?: string;
  target: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "FreeSeat".
 */
export interface FreeSeat {
  do: "free_seat";
  id: string;
  player: number;
  lang?: string;
  target: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Accept".
 */
export interface Accept {
  do: "accept";
  id: string;
  player: number;
  lang?: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Rematch".
 */
export interface Rematch {
  do: "rematch";
  id: string;
  player: number;
  lang?: string;
}
/**
 * The seats' secrets come this way, so that they are in no address and no log.
 *
 * A page also gives its language, and the `release` that it is part of.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Hello".
 */
export interface Hello {
  /**
   * @maxItems 16
   */
  tokens?: string[];
  lang?: string | null;
  release?: string | null;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Ping".
 */
export interface Ping {
  do: "ping";
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Calls".
 */
export interface Calls {
  "archive/export": {
    request: Kept;
    reply: Blob;
  };
  "archive/import": {
    request: Blob;
    reply: Imported;
  };
  "coach/hint": {
    request: HintWanted;
    reply: Hint;
  };
  "coach/plans": {
    request: Decision;
    reply: Plan[];
  };
  "coach/review": {
    request: Blob;
    reply: Review;
  };
  credits: {
    request: Nothing;
    reply: Credits;
  };
  drawing: {
    request: Sketch;
    reply: Drawing;
  };
  info: {
    request: Nothing;
    reply: HostInfo;
  };
  invite: {
    request: Nothing;
    reply: Text;
  };
  lessons: {
    request: Nothing;
    reply: ListedLesson[];
  };
  "lessons/play": {
    request: Gestures;
    reply: LessonView;
  };
  presets: {
    request: Nothing;
    reply: Presets;
  };
  principles: {
    request: Nothing;
    reply: Principle[];
  };
  print: {
    request: PrintOrder;
    reply: Blob;
  };
  puzzles: {
    request: Nothing;
    reply: Puzzle[];
  };
  qr: {
    request: Link;
    reply: Text;
  };
  ranges: {
    request: RulesAndPosition;
    reply: {
      [k: string]: Ranges;
    };
  };
  replays: {
    request: Blob;
    reply: Replay;
  };
  "replays/position": {
    request: SharedPosition;
    reply: Text;
  };
  rulebook: {
    request: RulesToRead;
    reply: Reading;
  };
  rules: {
    request: OfRules;
    reply: KnownRules;
  };
  "rules/file": {
    request: Blob;
    reply: KnownRules;
  };
  tables: {
    request: NewTable;
    reply: CreatedTable;
  };
  "tables/delete": {
    request: OfHeldTable;
    reply: Deleted;
  };
  "tables/dice": {
    request: OfTable;
    reply: PlayersRolls[];
  };
  "tables/differences": {
    request: OfTable;
    reply: {
      [k: string]: any;
    };
  };
  "tables/erase": {
    request: OfHeldTable;
    reply: Identified;
  };
  "tables/find": {
    request: Code;
    reply: Identified;
  };
  "tables/mine": {
    request: KnownTables;
    reply: ListedTable[];
  };
  "tables/missed": {
    request: Missed;
    reply: Stretch;
  };
  "tables/record": {
    request: OfTable;
    reply: Text;
  };
  "tables/replay": {
    request: OfTable;
    reply: Replay;
  };
  "tables/review": {
    request: OfTable;
    reply: Review;
  };
  "tables/rules": {
    request: OfTable;
    reply: KnownRules;
  };
  "tables/seats": {
    request: OfHeldTable;
    reply: number[][];
  };
  "tables/summary": {
    request: OfTable;
    reply: Summary;
  };
  tournaments: {
    request: NewTournament;
    reply: CreatedTournament;
  };
  "tournaments/add": {
    request: OfEntrant;
    reply: Whose;
  };
  "tournaments/all": {
    request: Nothing;
    reply: ListedTournament[];
  };
  "tournaments/attendance": {
    request: WithSecret;
    reply: Attendance;
  };
  "tournaments/call-time": {
    request: OfRound;
    reply: Whose;
  };
  "tournaments/chat": {
    request: Switch;
    reply: Whose;
  };
  "tournaments/delete": {
    request: WithSecret;
    reply: Deleted;
  };
  "tournaments/enter": {
    request: WithSecret;
    reply: Whose;
  };
  "tournaments/erase": {
    request: WithSecret;
    reply: Whose;
  };
  "tournaments/file": {
    request: Blob;
    reply: ListText;
  };
  "tournaments/games.csv": {
    request: OfTournament;
    reply: Blob;
  };
  "tournaments/hold": {
    request: Switch;
    reply: Whose;
  };
  "tournaments/link": {
    request: NewLink;
    reply: Whose;
  };
  "tournaments/names": {
    request: Pasted;
    reply: NameList;
  };
  "tournaments/next": {
    request: OfRound;
    reply: Whose;
  };
  "tournaments/read": {
    request: ToRead;
    reply: TournamentNow | null;
  };
  "tournaments/records.zip": {
    request: OfTournament;
    reply: Blob;
  };
  "tournaments/rename": {
    request: NewName;
    reply: Whose;
  };
  "tournaments/results.xlsx": {
    request: OfTournament;
    reply: Blob;
  };
  "tournaments/settle": {
    request: Settlement;
    reply: Whose;
  };
  "tournaments/standings.csv": {
    request: OfTournament;
    reply: Blob;
  };
  "tournaments/start": {
    request: WithSecret;
    reply: Whose;
  };
  "tournaments/time": {
    request: OfTournament;
    reply: TimeLeft;
  };
  "tournaments/whose": {
    request: WithSecret;
    reply: Whose;
  };
  "tournaments/withdraw": {
    request: OfEntrant;
    reply: Whose;
  };
  "turns/judge": {
    request: TurnToJudge;
    reply: Verdict;
  };
  "turns/play": {
    request: TurnSoFar;
    reply: TurnView;
  };
  "workshop/cancel": {
    request: OfComparison;
    reply: ComparisonProgress;
  };
  "workshop/compare": {
    request: ComparisonOrder;
    reply: Identified;
  };
  "workshop/comparison": {
    request: OfComparison;
    reply: ComparisonProgress;
  };
  "workshop/estimate": {
    request: ComparisonOrder;
    reply: Estimate;
  };
  "workshop/file": {
    request: OfRules;
    reply: Text;
  };
  "workshop/stock": {
    request: Nothing;
    reply: Stock;
  };
}
/**
 * Any of the engine's events. Its `type` decides which other keys it has.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "GameEvent".
 */
export interface GameEvent {
  type:
    | "turn_started"
    | "rolled"
    | "no_roll"
    | "moved"
    | "took"
    | "harvested"
    | "deposited"
    | "gate_opened"
    | "turned_lethal"
    | "transmuted"
    | "duel_started"
    | "duel_rolled"
    | "aura_given"
    | "aura_passed"
    | "duel_ended"
    | "met"
    | "orb_stolen"
    | "orb_returned"
    | "orb_destroyed"
    | "downed"
    | "stood_up"
    | "recovered"
    | "sacrificed"
    | "removed"
    | "came_back"
    | "freed"
    | "spring_refilled"
    | "player_out"
    | "recruited"
    | "turn_ended"
    | "won";
  player: number;
  round: number;
  dice: number[];
  piece: string;
  path: string[];
  colour: string;
  square: string;
  source: string;
  into: string;
  gate: number;
  old_class: string;
  new_class: string;
  payment: string;
  challenger: string;
  defender: string;
  first: string;
  rematch: boolean;
  target: string;
  points: number;
  winner: (string | null) | string;
  outclassed: boolean;
  sides: DuelSide[];
  loser: string;
  turns: number;
  weakened: boolean;
  resigned: boolean;
  piece_class: string;
  odds: number[];
  classes: {
    [k: string]: string;
  };
}
