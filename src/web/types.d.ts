// SPDX-License-Identifier: GPL-3.0-or-later

// What the host sends, as far as the page reads it: see docs/protocol.md.

type Message = { type: string; [member: string]: any };
type Level = "easy" | "normal" | "hard";
type Setup = { game: string; mode: string; options?: Record<string, string> };

type Titled = { id: string; title: string };
type ModeOption = Titled & { choices: Titled[] };
type Pad = {
  anywhere?: string;
  up?: string;
  down?: string;
  sideways?: string;
  special?: string;
  pick?: ModeOption;
};
type Mode = Titled & {
  game: string;
  game_title: string;
  summary?: string;
  min_seats: number;
  max_seats: number;
  teams: number;
  new: boolean;
  house_rules: boolean;
  scores: boolean;
  listed: boolean;
  options: ModeOption[];
  figures: (Titled & { kind: "count" | "percent" | "seconds" })[];
  pad?: Pad;
};

type Player = {
  id: number;
  name: string;
  doing: string;
  game?: string;
  host?: boolean;
  phone?: boolean;
  silenced?: boolean;
};
type Listed = Setup & {
  id: number;
  players: string[];
  computers?: (Level | null)[];
  seats?: number;
  joinable?: boolean;
  phones?: boolean;
};
type ChatLine = {
  number: number;
  from: string;
  text: string;
  to: string;
  time: number;
  player?: number;
  host?: boolean;
};
type Offer = Setup & { from: string; table?: number };
type TableSeat = {
  name: string;
  computer?: Level;
  team?: number;
  wins: number;
  away?: boolean;
  again?: boolean;
};
type Table = Setup & {
  id: number;
  seats: TableSeat[];
  seat: number;
  opener: number;
  held: boolean;
  played: number;
  invited: number;
};

type Square = { x: number; y: number };
type Ship = { ship: string; length: number; sunk?: boolean; vertical?: boolean } & Partial<Square>;
type PlacedShip = Ship & Square;
type ArmadaFleet = {
  waters: string;
  shots: number[];
  wrecks: Record<string, [number, number]>;
  hits: number;
};
type View = {
  phase: "placing" | "playing" | "over";
  turn: number | null;
  winner: number | null;
  reason?: string;
  waiting?: number[];
  helped?: boolean;
  ready?: number[];
  ranking?: number[];
  figures?: Record<string, number[]>;
  score?: number;
  countdown?: number;
  paused?: boolean;
  held?: boolean;
  pausing?: number[];
};
type TicTacToeView = View & {
  board: string;
  next?: number | null;
  last?: Square;
  aids?: string[];
  hint?: Square;
};
type FleetView = View & { size: number; own: string; own_ships: Ship[]; apart?: boolean };
type DuelView = FleetView & {
  target: string;
  target_ships: Ship[];
  own_shot?: Square;
  target_shot?: Square;
  own_turns?: number[];
  target_turns?: number[];
  salvo?: boolean;
  again?: boolean;
  ready: number[];
};
type ArmadaView = FleetView & { round: number; waiting: number[]; fleets: ArmadaFleet[] };
type Gauges = { score: number; health?: number; special?: number; lives?: number };
type Match = Setup & {
  id: number;
  seat: number | null;
  players: string[];
  computers: (Level | null)[];
  teams?: number[];
  cup?: number;
  // The rest is gathered from the messages that follow.
  view?: View;
  gauges?: Gauges;
  duel?: { score: number; seconds: number; rival: string; rival_score: number };
  seats: Record<number, { state: string; computer?: Level }>;
  // In the time of Date.now(): when this phone's own move is due.
  deadline?: number;
};

type Entrant = {
  name: string;
  player?: number;
  computer?: Level;
  place: number;
  points: number;
  won: number;
  lost: number;
  ready?: boolean;
  left?: boolean;
  sits_out?: boolean;
  away?: boolean;
  stand_in?: Level;
};
type Fixture = {
  round: number;
  game: number;
  state: string;
  sides?: (number | null)[];
  winner?: number;
  places?: number[];
  points?: number[];
  replays?: number;
};
type Cup = {
  stage: "gathering" | "playing" | "over";
  id: number;
  format: string;
  organiser: number;
  round: number;
  rounds: number;
  paused?: boolean;
  games: Setup[];
  entrants: Entrant[];
  fixtures: Fixture[];
  deadline?: number;
};
type Standings = {
  players: { id: number; name: string; place: number; won: number; points: number }[];
  awards: { award: string; value: number; names: string[] }[];
};

// What the page draws: see dom.js.
type Props = Record<string, any>;
type Tag = { name: string; props: Props; children: Content[] };
type Content = Tag | string | number | boolean | null | undefined | Content[];
