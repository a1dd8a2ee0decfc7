// Generated from openapi.yaml by `.venv/bin/python scripts/generate_types.py`. Do not edit.

export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        NewAccount: {
            /** @description The account's id. */
            id: string;
            /** @description The account's name. */
            name: string;
            /** @description It is a bot account. */
            bot: boolean;
            /** @description The id of the club that looks after it. Null unless it is a pupil. */
            pupil_of: string | null;
            /**
             * @description The token's. `read` only reads, `play` also plays and manages its own webhooks and pushes, and `account` does all.
             * @enum {string}
             */
            scope: "read" | "play" | "account";
            /** @description Send it as `Authorization: Bearer TOKEN`. It is shown only once. */
            token: string;
            /** @description Signs in on any device. It is shown only once, so write it down. */
            recovery_code: string;
        };
        /** @description Either `first` and `last`, or `name`. Each is counted from 0. */
        RosterColumns: {
            first?: number;
            last?: number;
            name?: number;
        };
        ExistingPupil: {
            /** @description Text that a user wrote: escape it. */
            name: string;
            /** @description The account's. */
            id: string;
        };
        RosterChild: {
            /** @description Text that a user wrote: escape it. */
            name: string;
            /** @description Its place in `rows`, from 0. */
            row: number;
            /** @description The club has this child already, so it is not made. */
            existing: boolean;
            /** @description The pupils who could be this child. Unless it is `existing`, ask the teacher, and send `new` or `existing`. */
            matches: components["schemas"]["ExistingPupil"][];
        };
        /** @description An error, as in RFC 9457. */
        Problem: {
            type: string;
            title: string;
            status: number;
            /** @description What to do about it, in the language that was asked for. */
            detail: string;
            /** @description With `invalid_request`: messages by field. Nested fields are named as in `seats.0.age`. */
            errors?: {
                [key: string]: string[];
            };
            /**
             * @description Stable. More may come.
             *
             *     - `malformed_json`: The body is not JSON (400).
             *     - `unauthenticated`: No valid token or code (401).
             *     - `bad_founder_code`: The code for founding a club is missing or wrong (403).
             *     - `bad_invite`: The invite is missing or wrong (403).
             *     - `bad_signup_code`: The sign-up code is missing or wrong (403).
             *     - `hints_off`: The game has no hints (403).
             *     - `insufficient_scope`: The token may not do this (403).
             *     - `lobby_closed`: The public lobby is turned off (403).
             *     - `not_a_leader`: Only a leader of the club may do this (403).
             *     - `not_a_player`: Not your seat (403).
             *     - `not_for_pupils`: A pupil may not do this (403).
             *     - `not_the_creator`: Only the creator may do this (403).
             *     - `not_the_organiser`: Only the tournament's organiser may do this (403).
             *     - `not_your_part`: That is for another player to do (403).
             *     - `removed`: The organiser has removed you (403).
             *     - `suspended`: The account is suspended (403).
             *     - `not_found`: Not found (404).
             *     - `method_not_allowed`: Method not allowed (405).
             *     - `request_timeout`: The body did not arrive in time (408).
             *     - `already_joined`: You already have a seat (409).
             *     - `cannot_propose`: That cannot be proposed in this game now (409).
             *     - `club_tournament`: A club's tournament has no code (409).
             *     - `colour_taken`: That colour is taken (409).
             *     - `game_full`: No seat is open (409).
             *     - `game_not_active`: The game is not being played (409).
             *     - `game_not_finished`: The game is not finished (409).
             *     - `game_not_over`: The game is not over (409).
             *     - `game_not_waiting`: The game is past its start (409).
             *     - `last_leader`: The club would be left without a leader (409).
             *     - `limit_reached`: The account has as many of these as it may (409).
             *     - `mail_off`: The server sends no mail (409).
             *     - `name_taken`: Another pupil has that name (409).
             *     - `no_round_left`: The tournament has no further round (409).
             *     - `no_vacation_left`: No game has any vacation left (409).
             *     - `not_abandoned`: The game has not been abandoned (409).
             *     - `not_at_table`: That player is not at the table (409).
             *     - `not_available`: That player cannot be invited (409).
             *     - `not_your_turn`: It is not your turn (409).
             *     - `paired_game`: A game from pairing does not allow that (409).
             *     - `proposal_ended`: The proposal is no longer open (409).
             *     - `proposal_open`: Another proposal is open (409).
             *     - `proposed_too_often`: Too many of your proposals were not accepted (409).
             *     - `pupils_unclear`: Some of these children may be in the club already (409).
             *     - `rated_game`: A rated game does not allow that (409).
             *     - `round_not_over`: The round is not over (409).
             *     - `stale_version`: The game has moved on (409).
             *     - `still_a_pupil`: That member is a pupil (409).
             *     - `too_few_entrants`: The tournament has too few entrants (409).
             *     - `tournament_full`: The tournament is full (409).
             *     - `tournament_not_active`: The tournament has not started (409).
             *     - `tournament_not_waiting`: The tournament is past its start (409).
             *     - `tournament_over`: The tournament is over (409).
             *     - `tournament_paused`: The tournament is paused (409).
             *     - `too_large`: The body is too large (413).
             *     - `range_not_satisfiable`: The file has no such range (416).
             *     - `idempotency_key_reused`: The key was used for another request (422).
             *     - `illegal_action`: The action is against the rules (422).
             *     - `invalid_request`: The request has a wrong shape or value (422).
             *     - `not_in_lesson`: Not in this lesson (422).
             *     - `unclear_move`: The text fits no move, or several (422).
             *     - `rate_limited`: Too many requests (429).
             *     - `internal_error`: The server has a fault (500).
             *     - `unavailable`: The service is unavailable (503).
             */
            code: string;
            /**
             * @description With `illegal_action`: the rule that was broken. More may come.
             *
             *     - `game_over`: The game is over, so nothing more can be played.
             *     - `turn_over`: The turn ended with the action before this one. Send the next turn's actions separately.
             *     - `unknown_action`: The game has no such action. Take one of the legal actions.
             *     - `not_racing`: Only a player who is still racing can resign.
             *     - `must_choose_start`: Put your mole on a free start first.
             *     - `start_already_chosen`: Your mole already has its start. Roll, dig or run instead.
             *     - `must_roll`: Roll the die first.
             *     - `already_rolled`: You have already rolled in this turn. Spend your points.
             *     - `must_place_tunnel`: Lay the tunnel card that you drew before you do anything else.
             *     - `must_place_danger`: Lay your danger card before you do anything else.
             *     - `no_card_drawn`: You have no card to lay. Draw one first.
             *     - `not_enough_points`: That costs {cost} points and you have {points} left. Choose something cheaper.
             *     - `off_board`: {cell} is not on this board. Choose a cell that is.
             *     - `not_a_start`: {cell} is not a start. Choose one of the starting molehills.
             *     - `start_taken`: Another mole is on {cell}. Choose a free start.
             *     - `pile_empty`: The pile is empty. Move or turn a card that is on the board instead.
             *     - `nowhere_to_dig`: No tunnel card could be laid anywhere, so you cannot draw. Turn or move a card first.
             *     - `cell_not_empty`: {cell} is not empty soil. Choose a cell with no card, rock or molehill.
             *     - `wrong_shape`: That card is a {shape}. It can lie as {forms}.
             *     - `not_connected`: A card on {cell} must open towards a start or towards an opening of another tunnel card.
             *     - `no_tunnel_card`: There is no tunnel card on {cell}. Choose a cell that has one.
             *     - `no_danger_card`: There is no danger card on {cell}. Choose a cell that has one.
             *     - `same_form`: The card on {cell} already lies that way. Turning must change it, so a cross never turns.
             *     - `card_protected`: The card on {cell} was placed in the last turn. It cannot be moved until the next one.
             *     - `card_under_mole`: A mole stands on {cell}. That card can be turned, but not moved.
             *     - `not_adjacent`: A mole runs one cell up, down, left or right, and {cell} is not next to yours.
             *     - `not_in_line`: A mole passes under by going two cells in a straight line, and {cell} is not such a cell.
             *     - `no_way_out`: The tunnel under your mole does not open towards {cell}. Turn it, or go another way.
             *     - `no_way_in`: {cell} has no tunnel that opens towards your mole. Dig one first, or go another way.
             *     - `mole_in_the_way`: Another mole is on {cell}. Go another way, or pass under it for 3 points.
             *     - `no_mole_to_pass`: There is no racing mole on {cell} to pass under. Run instead.
             */
            reason?: string;
            /** @description With `illegal_action` in a batch, `unclear_move` and `not_in_lesson`: which one, from 0. */
            index?: number;
            /** @description With `proposal_ended`: the proposal's `outcome`. */
            outcome?: string;
            /** @description With `stale_version`: the game's version now. */
            version?: number;
            /** @description With `not_found` for an invite: the id of its game, which waits no more, if it is the caller's. */
            game?: string;
            /** @description If a class list is refused. The table's cells, with its empty rows. */
            rows?: string[][];
            /** @description If a class list is refused. Where the names are. */
            columns?: components["schemas"]["RosterColumns"] | null;
            /** @description If a class list is refused. The rows that were taken for children, from 0. */
            pupil_rows?: number[];
            /** @description If a class list is refused. The names of a workbook's visible sheets with any text. */
            sheets?: string[];
            /** @description If a class list is refused. The place in `sheets` of the one that was read. */
            sheet?: number | null;
            /** @description With `pupils_unclear`: the children who may be in the club already. */
            unclear?: components["schemas"]["RosterChild"][];
        };
        SignUp: {
            /** @description In any script. It need not be unique, and is no house bot's. */
            name: string;
            /** @description Needed where the operator has closed sign-up. */
            signup_code?: string | null;
            /**
             * @description That of its mails. By default, `"en"`.
             * @enum {string}
             */
            language?: "en" | "fr" | "de";
            /** @description An IANA name, such as `Europe/Paris`. Times in words are given in it. By default, `"UTC"`. */
            time_zone?: string;
            /** @description A program plays it. It is marked, is known to all, and stays a bot. By default, `false`. */
            bot?: boolean;
        };
        Rating: {
            /** @description 1500 at first. Whoever is 400 ahead wins about ten games for each that they lose. */
            value: number;
            /** @description The rated games that it rests on. */
            games: number;
            /** @description It has under 20 games, or under 5 different opponents. */
            provisional: boolean;
        };
        Account: {
            /** @description The account's id. */
            id: string;
            /** @description The account's name. */
            name: string;
            /** @description It is a bot account. */
            bot: boolean;
            /** @description The id of the club that looks after it. Null unless it is a pupil. */
            pupil_of: string | null;
            /**
             * @description The token's. `read` only reads, `play` also plays and manages its own webhooks and pushes, and `account` does all.
             * @enum {string}
             */
            scope: "read" | "play" | "account";
            /**
             * Format: date-time
             * @description When it signed up.
             */
            created_at: string;
            /** @description Anybody may see its profile, challenge it, and find it on the leaderboard. */
            listed: boolean;
            /** @description The server rolls for it as soon as its turn begins. Off by default. */
            auto_roll: boolean;
            /** @description That of its mails. */
            language: string;
            /** @description An IANA name, such as `Europe/Paris`. Times in words are given in it. Shown only to a token with the scope `account`. */
            time_zone: string | null;
            /** @description The first 8 hex digits of the recovery code's SHA-256, by which a device knows whether the code that it shows still holds. Shown only to a token with the scope `account`. */
            recovery_code_check: string | null;
            rating: components["schemas"]["Rating"];
            /**
             * Format: date-time
             * @description Null unless it is on vacation.
             */
            vacation_until: string | null;
            /** @description Shown only to a token with the scope `account`. */
            email: string | null;
            email_confirmed: boolean;
            /** @description The address is confirmed, and has not unsubscribed. */
            email_notices: boolean;
            /** @description `email`, if it is confirmed for signing in. Otherwise set it again. */
            sign_in_email: string | null;
            /** @description The mail server would not take the last mail. Check the address. */
            email_refused: boolean;
            /** @description The last attempt to send a mail failed, through no fault of the address. */
            email_delayed: boolean;
            /** @description Whether this server sends mail. */
            email_available: boolean;
        };
        Token: {
            id: string;
            name: string | null;
            /**
             * @description `read` only reads, `play` also plays and manages its own webhooks and pushes, and `account` does all.
             * @enum {string}
             */
            scope: "read" | "play" | "account";
            /** @description The origin that got it by OAuth. Null for a device or a script. */
            app: string | null;
            /** Format: date-time */
            created_at: string;
            /** @description This request came with it. */
            current: boolean;
        };
        /** @description The old code has stopped working. It is about no game. */
        RecoveryCodeReplacedNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "recovery_code_replaced";
        };
        Board: {
            /** @description Null for a custom board. */
            name: string | null;
            /** @description Top row first: `.` soil, `#` rock, `S` start, `F` finish. */
            rows: string[];
        };
        TunnelMix: {
            straight: number;
            curve: number;
            tee: number;
            cross: number;
        };
        Options: {
            /** @enum {string} */
            variant: "standard" | "junior" | "expert";
            /** @enum {string} */
            finish: "first" | "all";
            /** @enum {string} */
            late_danger: "hold" | "place_now";
            max_turns: number;
            tunnels: components["schemas"]["TunnelMix"];
        };
        Clock: {
            seconds_per_turn: number;
            /** @enum {string} */
            on_timeout: "bot" | "resign";
        };
        Origin: {
            /** @description The other game's version at the position. That game is not named. */
            version: number;
        };
        Proposal: {
            id: string;
            /** @description One of take_back, pause, resume, abort. More may come. */
            type: string;
            /** @description Who made it. */
            seat: number;
            /** Format: date-time */
            created_at: string;
            /**
             * Format: date-time
             * @description When it ends if it has not been answered.
             */
            expires_at: string;
            /** @description The seats that have yet to accept. Empty once it has ended. */
            waiting_for: number[];
            /**
             * Format: date-time
             * @description For a pause: when it is to end.
             */
            until: string | null;
            /** @description For a take-back: the version whose position it returns to. */
            to_version: number | null;
            /** @description For a take-back: the proposer has seen a die or a card that will come again. Tell those who must accept. */
            saw_chance: boolean | null;
            /**
             * @description Null while it is open. More may come.
             *
             *     - `accepted`: Everybody accepted it, and it has taken effect.
             *     - `declined`: A player said no.
             *     - `withdrawn`: The proposer took it back.
             *     - `overtaken`: The game has moved on, so it no longer applies.
             *     - `expired`: It was not answered in time.
             */
            outcome: string | null;
            /** @description The seat whose answer or withdrawal ended it. */
            ended_by: number | null;
        };
        ReceivedReaction: {
            /** @description Who sent it. */
            seat: number;
            /** @description As in `POST /v1/games/{id}/reactions`. */
            reaction: string;
        };
        GameSettlement: {
            /** @description `win`, `draw` or `void`. */
            result: string;
            /** @description With `win`, the seat. */
            winner: number | null;
        };
        GameRound: {
            /** @description The tournament's. */
            id: string;
            /** @description From 1. */
            round: number;
            /** @description The organiser has stopped the clock, so `deadline` is null. Moves are allowed. */
            paused: boolean;
            /** @description With `seconds_to_show_up`, the seats whose players must open the game by `deadline`. The first turn's own time begins when this is empty. */
            awaited: number[];
            /** @description The result that the organiser gave it. In the tournament, it counts in place of the game's own. */
            settlement: components["schemas"]["GameSettlement"] | null;
            /** @description The seat whose player the organiser took out during the game. */
            taken_out: number | null;
            /** @description Once the game is over: the seat that wins in the tournament because the other player was absent. */
            won_by_absence: number | null;
        };
        SeatVacation: {
            /**
             * Format: date-time
             * @description The seat is away if this lies ahead.
             */
            until: string | null;
            /** @description What is left beyond `until`. */
            seconds_left: number;
        };
        Player: {
            /** @enum {string} */
            kind: "human" | "bot" | "open";
            /**
             * @description Null for an open seat.
             * @enum {string|null}
             */
            colour: "red" | "blue" | "green" | "yellow" | null;
            /**
             * @description Null unless it is a house bot.
             * @enum {string|null}
             */
            level: "easy" | "normal" | "hard" | "master" | null;
            /** @description From 0, in the order of play. */
            seat: number;
            /** @description The id of the person's account. */
            account: string | null;
            /** @description Text that a user wrote: escape it. */
            name: string | null;
            /** @description A house bot or a bot account. Mark it. */
            bot: boolean;
            /** @description The account for which this open seat is kept. */
            invited: string | null;
            /** @description Its name when it was invited. Shown only at the table. */
            invited_name: string | null;
            /** @description The account that has said no to this seat. Shown only at the table. */
            declined: string | null;
            /** @description Its name when it said no. Shown only at the table. */
            declined_name: string | null;
            /** @description Only in games with a day or more per turn. As it is now, also with `?version=`. */
            vacation?: components["schemas"]["SeatVacation"];
            /** @description Null before it has a start, and after a resignation. */
            mole: string | null;
            /** @description Null while racing. */
            rank: number | null;
            resigned: boolean;
            /** @description It was the clock that made them resign. */
            timed_out: boolean;
            /** @description Holds a danger card, which becomes `drawn` with their next roll. */
            holding_danger: boolean;
            /** @description Null unless the game is rated, and was either finished, or left by this player in turn 0. */
            rating_change: number | null;
        };
        Card: {
            /** @enum {string} */
            kind: "tunnel" | "danger";
            /**
             * @description The sides that it opens to. Null for a danger card.
             * @enum {string|null}
             */
            open: "NS" | "EW" | "NE" | "ES" | "SW" | "NW" | "NES" | "ESW" | "NSW" | "NEW" | "NESW" | null;
            /** @description When it was last laid or moved. */
            placed_on_turn: number;
            /** @description It cannot be moved in this turn. */
            protected: boolean;
        };
        /** @description How many of each card are left. The pile has no order. */
        Pile: {
            straight: number;
            curve: number;
            tee: number;
            cross: number;
            danger: number;
        };
        Turn: {
            /** @description Starts are chosen in turn 0. */
            number: number;
            seat: number;
            /** @enum {string} */
            phase: "choose_start" | "roll" | "act" | "place_tunnel" | "place_danger";
            /** @description Null before the roll. */
            die: number | null;
            /** @description What is left to spend. */
            points: number;
            /**
             * @description The card that waits to be placed.
             * @enum {string|null}
             */
            drawn: "straight" | "curve" | "tee" | "cross" | "danger" | null;
        };
        Fairness: {
            /** @description The hex SHA-256 of `secret`. */
            commitment: string;
            /** @description The seats' entropy, joined by commas. Null until the start. */
            salt: string | null;
            /** @description Null until the game is over. */
            secret: string | null;
        };
        /** @description In turn 0, put your mole on a free start. Cost: 0 points. */
        ChooseStartAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "choose_start";
            /** @description The start. */
            at: string;
            /** @description The game's version as the player saw it. If the game has moved on: 409. */
            version?: number;
            /** @description The points that it takes, as the legal actions give it. Ignored when posted. */
            cost?: number;
        };
        /** @description Roll the die at the beginning of your turn. It gives 1, 2 or 3 points, which you must spend in this turn. Cost: 0 points. */
        RollAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "roll";
            /** @description The game's version as the player saw it. If the game has moved on: 409. */
            version?: number;
            /** @description The points that it takes, as the legal actions give it. Ignored when posted. */
            cost?: number;
        };
        /** @description Draw a card from the pile, if a tunnel card could be laid somewhere. You must place it next, and you pay for it then. By default, a danger card that you draw after spending a point ends your turn instead, and you place it after your next roll. Cost: 0 points. */
        DrawAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "draw";
            /** @description The game's version as the player saw it. If the game has moved on: 409. */
            version?: number;
            /** @description The points that it takes, as the legal actions give it. Ignored when posted. */
            cost?: number;
        };
        /** @description Lay the tunnel card that you drew on an empty cell. One of its openings must face a start, or an opening of the tunnel card next to it. Cost: 1 point. */
        PlaceTunnelAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "place_tunnel";
            /** @description An empty cell. */
            at: string;
            /**
             * @description How it lies.
             * @enum {string}
             */
            open: "NS" | "EW" | "NE" | "ES" | "SW" | "NW" | "NES" | "ESW" | "NSW" | "NEW" | "NESW";
            /** @description The game's version as the player saw it. If the game has moved on: 409. */
            version?: number;
            /** @description The points that it takes, as the legal actions give it. Ignored when posted. */
            cost?: number;
        };
        /** @description Place the danger card that you drew or are holding on any empty cell. No mole can enter that cell. Cost: all your points. */
        PlaceDangerAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "place_danger";
            /** @description An empty cell. */
            at: string;
            /** @description The game's version as the player saw it. If the game has moved on: 409. */
            version?: number;
            /** @description The points that it takes, as the legal actions give it. Ignored when posted. */
            cost?: number;
        };
        /** @description Turn any tunnel card to another of its forms, even if it is protected or under a mole. Cost: 1 point. */
        RotateAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "rotate";
            /** @description Where it lies. */
            at: string;
            /**
             * @description Its new form.
             * @enum {string}
             */
            open: "NS" | "EW" | "NE" | "ES" | "SW" | "NW" | "NES" | "ESW" | "NSW" | "NEW" | "NESW";
            /** @description The game's version as the player saw it. If the game has moved on: 409. */
            version?: number;
            /** @description The points that it takes, as the legal actions give it. Ignored when posted. */
            cost?: number;
        };
        /** @description Move a tunnel card, in any of its forms, to an empty cell where it could be laid. You cannot move a card that is under a mole, or that was laid or moved in the previous turn. Cost: 1 point. */
        MoveTunnelAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "move_tunnel";
            /** @description Where the card lies. */
            from: string;
            /** @description An empty cell. */
            to: string;
            /**
             * @description How it lies.
             * @enum {string}
             */
            open: "NS" | "EW" | "NE" | "ES" | "SW" | "NW" | "NES" | "ESW" | "NSW" | "NEW" | "NESW";
            /** @description The game's version as the player saw it. If the game has moved on: 409. */
            version?: number;
            /** @description The points that it takes, as the legal actions give it. Ignored when posted. */
            cost?: number;
        };
        /** @description Move a danger card to any empty cell, unless it was placed or moved in the previous turn. Cost: 2 points. */
        MoveDangerAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "move_danger";
            /** @description Where the card lies. */
            from: string;
            /** @description An empty cell. */
            to: string;
            /** @description The game's version as the player saw it. If the game has moved on: 409. */
            version?: number;
            /** @description The points that it takes, as the legal actions give it. Ignored when posted. */
            cost?: number;
        };
        /** @description Move your mole to a neighbouring cell towards which its own cell is open. That cell must be a finish, or have a tunnel card that opens towards you and has no mole on it. Cost: 1 point. */
        RunAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "run";
            /** @description A neighbouring cell. */
            to: string;
            /** @description The game's version as the player saw it. If the game has moved on: 409. */
            version?: number;
            /** @description The points that it takes, as the legal actions give it. Ignored when posted. */
            cost?: number;
        };
        /** @description Go two cells in a straight line, under a racing mole towards which your cell is open. You must land on a tunnel card that opens towards you and has no mole on it. Cost: 3 points. */
        PassUnderAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pass_under";
            /** @description The cell beyond the other mole. */
            to: string;
            /** @description The game's version as the player saw it. If the game has moved on: 409. */
            version?: number;
            /** @description The points that it takes, as the legal actions give it. Ignored when posted. */
            cost?: number;
        };
        /** @description Leave the race, also in another player's turn. You get the worst rank that is free. In turn 0, this calls the game off. Cost: 0 points. */
        ResignAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "resign";
            /** @description Needed where the caller races with several seats. */
            seat?: number;
            /** @description The game's version as the player saw it. If the game has moved on: 409. */
            version?: number;
            /** @description The points that it takes, as the legal actions give it. Ignored when posted. */
            cost?: number;
        };
        Action: components["schemas"]["ChooseStartAction"] | components["schemas"]["RollAction"] | components["schemas"]["DrawAction"] | components["schemas"]["PlaceTunnelAction"] | components["schemas"]["PlaceDangerAction"] | components["schemas"]["RotateAction"] | components["schemas"]["MoveTunnelAction"] | components["schemas"]["MoveDangerAction"] | components["schemas"]["RunAction"] | components["schemas"]["PassUnderAction"] | components["schemas"]["ResignAction"];
        Game: {
            /** @enum {string} */
            visibility: "private" | "public";
            board: components["schemas"]["Board"];
            options: components["schemas"]["Options"];
            /** @description The version of the rules that the game began under. */
            rules_version: number;
            /** @description Null if there is no time limit. */
            clock: components["schemas"]["Clock"] | null;
            /** @description Whether players may ask for a hint. */
            hints: boolean;
            /** @description Whether its result changes its players' ratings. */
            rated: boolean;
            id: string;
            /** @description Null unless it began at a position of another game. */
            origin: components["schemas"]["Origin"] | null;
            /** @enum {string} */
            status: "waiting" | "active" | "finished" | "aborted";
            /** @description What happened last, once finished: arrival, resignation, turn_limit. More may come. */
            end_reason: string | null;
            /**
             * @description Null unless it is aborted. More may come.
             *
             *     - `cancelled`: It was called off before the start, or with its tournament, or its creator's account was deleted. Or it was a rated game with a pupil, and a player was removed from the club.
             *     - `declined`: The last player who was invited said no.
             *     - `lapsed`: It waited 14 days for a player, or for the answer to an invitation.
             *     - `resigned`: A player resigned while the starts were being chosen.
             *     - `no_show`: A player's time ran out while the starts were being chosen, or they did not open their tournament game in time.
             *     - `abandoned`: Nobody moved for 14 days.
             *     - `deserted`: Every person in the race missed three turns in a row.
             *     - `settled`: The organiser of its tournament has given it a result.
             *     - `agreed`: The players agreed to call it off.
             */
            abort_reason: string | null;
            /** @description The seat with rank 1. */
            winner: number | null;
            /** @description The `seq` of the last event. */
            version: number;
            /** @description Shown to the players of a waiting game; if it is private, not to a `read` token. */
            invite: string | null;
            /** Format: date-time */
            created_at: string;
            /**
             * Format: date-time
             * @description The time of the last event.
             */
            updated_at: string;
            /** @description The caller's seats. */
            my_seats: number[];
            /** @description The game waits for the caller. */
            my_turn: boolean;
            /** @description The caller's `POST /v1/games/{id}/abort` would be accepted now. */
            can_abort: boolean;
            /** @description The types of proposal that the game allows the caller. */
            can_propose: string[];
            /** @description The open proposal. */
            proposal: components["schemas"]["Proposal"] | null;
            /** @description The latest proposal with its `outcome`, for a round after it has ended. */
            last_proposal: components["schemas"]["Proposal"] | null;
            /** @description Each other player's latest reaction to the caller, for a round. */
            reactions: components["schemas"]["ReceivedReaction"][];
            /** @description The next game's id. */
            rematch: string | null;
            /** @description The id of the game before. */
            rematch_of: string | null;
            /** @description Null unless a tournament has made it. */
            tournament: components["schemas"]["GameRound"] | null;
            /** @description The account that looks after the game while it waits. */
            creator: string | null;
            /**
             * Format: date-time
             * @description When the person on turn runs out of time, with any vacation or pause.
             */
            deadline: string | null;
            /**
             * Format: date-time
             * @description When the agreed pause ends. Null without one.
             */
            paused_until: string | null;
            /**
             * Format: date-time
             * @description While it waits, when it is aborted as `lapsed` unless somebody joins.
             */
            lapses_at: string | null;
            players: components["schemas"]["Player"][];
            /** @description The seat that plays turn 1. Null until the start. */
            starter: number | null;
            /** @description The cards on the board, by cell. */
            cards: {
                [key: string]: components["schemas"]["Card"];
            };
            pile: components["schemas"]["Pile"];
            /** @description Null unless the game is active. */
            turn: components["schemas"]["Turn"] | null;
            fairness: components["schemas"]["Fairness"];
            /** @description Only with `?include=legal_actions`. */
            legal_actions?: components["schemas"]["Action"][];
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
        };
        /** @description The account has created a game that waits for players. */
        CreatedNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /** @description The game's id. */
            game: string;
            game_version: number;
            /** @description Only with `?include=state`: the game as it is now. Null if you may no longer see it. */
            state?: components["schemas"]["Game"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "created";
        };
        /** @description The game has changed in a way that has no item of its own for this account, such as a turn passing to a bot. */
        ChangedNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /** @description The game's id. */
            game: string;
            game_version: number;
            /** @description Only with `?include=state`: the game as it is now. Null if you may no longer see it. */
            state?: components["schemas"]["Game"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "changed";
        };
        StartedNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /** @description The game's id. */
            game: string;
            game_version: number;
            /** @description Only with `?include=state`: the game as it is now. Null if you may no longer see it. */
            state?: components["schemas"]["Game"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "started";
        };
        /** @description A turn has passed to the account, turn 0 included. */
        YourTurnNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /** @description The game's id. */
            game: string;
            game_version: number;
            /** @description Only with `?include=state`: the game as it is now. Null if you may no longer see it. */
            state?: components["schemas"]["Game"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "your_turn";
            seat: number;
            /** Format: date-time */
            deadline: string | null;
            /** @description What was rolled, if the turn already has its roll, as with `auto_roll`. */
            die?: number;
        };
        /** @description A player has made a proposal. If a take-back's `saw_chance` turns true, it comes again and needs a new answer. */
        ProposalNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /** @description The game's id. */
            game: string;
            game_version: number;
            /** @description Only with `?include=state`: the game as it is now. Null if you may no longer see it. */
            state?: components["schemas"]["Game"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "proposal";
            /** @description Who made it. */
            seat: number;
            proposal: components["schemas"]["Proposal"];
        };
        /** @description The proposal's `outcome` says how. */
        ProposalEndedNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /** @description The game's id. */
            game: string;
            game_version: number;
            /** @description Only with `?include=state`: the game as it is now. Null if you may no longer see it. */
            state?: components["schemas"]["Game"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "proposal_ended";
            /** @description Who made it. */
            seat: number;
            proposal: components["schemas"]["Proposal"];
            /**
             * Format: date-time
             * @description The game's deadline now.
             */
            deadline: string | null;
        };
        /** @description The pause has run until its end, and the clock runs again. */
        PauseEndedNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /** @description The game's id. */
            game: string;
            game_version: number;
            /** @description Only with `?include=state`: the game as it is now. Null if you may no longer see it. */
            state?: components["schemas"]["Game"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pause_ended";
            /** Format: date-time */
            deadline: string | null;
        };
        /** @description A tournament game has begun, and the other player is on turn. Read the game by `deadline` to count as present. */
        ShowUpNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /** @description The game's id. */
            game: string;
            game_version: number;
            /** @description Only with `?include=state`: the game as it is now. Null if you may no longer see it. */
            state?: components["schemas"]["Game"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "show_up";
            /** Format: date-time */
            deadline: string;
        };
        EndedNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /** @description The game's id. */
            game: string;
            game_version: number;
            /** @description Only with `?include=state`: the game as it is now. Null if you may no longer see it. */
            state?: components["schemas"]["Game"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ended";
            /** @enum {string} */
            status: "finished" | "aborted";
            end_reason: string | null;
            /**
             * @description Null unless it is aborted. More may come.
             *
             *     - `cancelled`: It was called off before the start, or with its tournament, or its creator's account was deleted. Or it was a rated game with a pupil, and a player was removed from the club.
             *     - `declined`: The last player who was invited said no.
             *     - `lapsed`: It waited 14 days for a player, or for the answer to an invitation.
             *     - `resigned`: A player resigned while the starts were being chosen.
             *     - `no_show`: A player's time ran out while the starts were being chosen, or they did not open their tournament game in time.
             *     - `abandoned`: Nobody moved for 14 days.
             *     - `deserted`: Every person in the race missed three turns in a row.
             *     - `settled`: The organiser of its tournament has given it a result.
             *     - `agreed`: The players agreed to call it off.
             */
            abort_reason: string | null;
            winner: number | null;
        };
        /** @description A seat is kept for the account in `game`. Join it, or decline it. */
        InvitationNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /** @description The game's id. */
            game: string;
            game_version: number;
            /** @description Only with `?include=state`: the game as it is now. Null if you may no longer see it. */
            state?: components["schemas"]["Game"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "invitation";
            /** @description The id of the game before. Null for a challenge. */
            rematch_of: string | null;
        };
        /** @description From one of the others to another person. Whoever moved gets `turn_finished`, and the next `your_turn`. */
        TurnPassedNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /** @description The game's id. */
            game: string;
            game_version: number;
            /** @description Only with `?include=state`: the game as it is now. Null if you may no longer see it. */
            state?: components["schemas"]["Game"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "turn_passed";
            /** @description Who is on turn now. */
            seat: number;
            /** Format: date-time */
            deadline: string | null;
        };
        /** @description The old invite has stopped working. The game has the new one. */
        InviteReplacedNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /** @description The game's id. */
            game: string;
            game_version: number;
            /** @description Only with `?include=state`: the game as it is now. Null if you may no longer see it. */
            state?: components["schemas"]["Game"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "invite_replaced";
        };
        /** @description A player has a new name, which the game has. Without a `game`, it is the account itself. */
        RenamedNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "renamed";
            /** @description The game's id. */
            game?: string;
            /** @description Only with a `game`. */
            game_version?: number;
            /** @description Only with a `game`. */
            seat?: number;
            /** @description Only with `?include=state`: the game as it is now. Null if you may no longer see it. */
            state?: components["schemas"]["Game"] | null;
        };
        /** @description A person or a bot sat down, and the game still waits. If it was the last seat, `started` comes instead. */
        JoinedNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /** @description The game's id. */
            game: string;
            game_version: number;
            /** @description Only with `?include=state`: the game as it is now. Null if you may no longer see it. */
            state?: components["schemas"]["Game"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "joined";
            seat: number;
        };
        /** @description A player left the waiting game. */
        LeftNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /** @description The game's id. */
            game: string;
            game_version: number;
            /** @description Only with `?include=state`: the game as it is now. Null if you may no longer see it. */
            state?: components["schemas"]["Game"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "left";
            seat: number;
        };
        /** @description The player for whom this seat was kept said no. */
        DeclinedNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /** @description The game's id. */
            game: string;
            game_version: number;
            /** @description Only with `?include=state`: the game as it is now. Null if you may no longer see it. */
            state?: components["schemas"]["Game"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "declined";
            seat: number;
        };
        /** @description This seat is kept once more for its player of before. */
        InvitedAgainNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /** @description The game's id. */
            game: string;
            game_version: number;
            /** @description Only with `?include=state`: the game as it is now. Null if you may no longer see it. */
            state?: components["schemas"]["Game"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "invited_again";
            seat: number;
        };
        /** @description The seat that was kept for the account was given to a bot. */
        UninvitedNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /** @description The game's id. */
            game: string;
            game_version: number;
            /** @description Only with `?include=state`: the game as it is now. Null if you may no longer see it. */
            state?: components["schemas"]["Game"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "uninvited";
            seat: number;
        };
        /** @description The creator has taken the account from this seat, or withdrawn its invitation. */
        RemovedNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /** @description The game's id. */
            game: string;
            game_version: number;
            /** @description Only with `?include=state`: the game as it is now. Null if you may no longer see it. */
            state?: components["schemas"]["Game"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "removed";
            seat: number;
        };
        /** @description The creator left, and this seat's player now looks after the game. */
        NewCreatorNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /** @description The game's id. */
            game: string;
            game_version: number;
            /** @description Only with `?include=state`: the game as it is now. Null if you may no longer see it. */
            state?: components["schemas"]["Game"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "new_creator";
            seat: number;
        };
        /** @description This seat's time ran out. */
        TimeoutNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /** @description The game's id. */
            game: string;
            game_version: number;
            /** @description Only with `?include=state`: the game as it is now. Null if you may no longer see it. */
            state?: components["schemas"]["Game"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "timeout";
            seat: number;
        };
        /** @description This seat's player resigned, and the game goes on. From now on they get `changed` for it. */
        ResignedNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /** @description The game's id. */
            game: string;
            game_version: number;
            /** @description Only with `?include=state`: the game as it is now. Null if you may no longer see it. */
            state?: components["schemas"]["Game"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "resigned";
            seat: number;
        };
        /** @description The account has finished its turn with this seat, and somebody else is on turn. */
        TurnFinishedNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /** @description The game's id. */
            game: string;
            game_version: number;
            /** @description Only with `?include=state`: the game as it is now. Null if you may no longer see it. */
            state?: components["schemas"]["Game"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "turn_finished";
            seat: number;
        };
        /** @description To its leaders: somebody waits to be admitted. */
        ClubApplicantNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "club_applicant";
            /** @description The club's id. */
            club: string;
        };
        /** @description A leader has admitted the account. */
        ClubAdmittedNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "club_admitted";
            /** @description The club's id. */
            club: string;
        };
        /** @description A leader has refused the account's application. */
        ClubRefusedNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "club_refused";
            /** @description The club's id. */
            club: string;
        };
        /** @description A leader has removed the account. */
        ClubRemovedNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "club_removed";
            /** @description The club's id. */
            club: string;
        };
        /** @description The account has become a leader. */
        ClubLeaderNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "club_leader";
            /** @description The club's id. */
            club: string;
        };
        /** @description The account was a leader or a pupil, and is now an ordinary member. */
        ClubMemberNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "club_member";
            /** @description The club's id. */
            club: string;
        };
        /** @description The club is gone. Its applicants are told too. */
        ClubClosedNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "club_closed";
            /** @description The club's id. */
            club: string;
        };
        ReactionNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /** @description The game's id. */
            game: string;
            game_version: number;
            /** @description Only with `?include=state`: the game as it is now. Null if you may no longer see it. */
            state?: components["schemas"]["Game"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "reaction";
            /** @description Who reacted. */
            seat: number;
            /** @description One of well_dug, good_luck, good_game, oops, wow, thanks. More may come. */
            reaction: string;
        };
        VacationNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /** @description The game's id. */
            game: string;
            game_version: number;
            /** @description Only with `?include=state`: the game as it is now. Null if you may no longer see it. */
            state?: components["schemas"]["Game"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "vacation";
            seat: number;
            /**
             * Format: date-time
             * @description Null when the player is back.
             */
            until: string | null;
            /**
             * Format: date-time
             * @description The game's deadline now.
             */
            deadline: string | null;
            /** @description `started`, `returned` (also at its planned end) or `ran_out`. More may come, and an old item has none. */
            cause?: string;
        };
        /** @description The account's vacation has run until its end. It is about no game. */
        VacationEndedNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "vacation_ended";
        };
        /** @description The person on turn has a new deadline. */
        DeadlineMovedNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /** @description The game's id. */
            game: string;
            game_version: number;
            /** @description Only with `?include=state`: the game as it is now. Null if you may no longer see it. */
            state?: components["schemas"]["Game"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "deadline_moved";
            seat: number;
            /** Format: date-time */
            deadline: string;
            /** @description `outage`, or `clock` if the server's clock was set back. More may come. */
            cause: string;
        };
        /** @description A quarter of the account's time for this turn is left, or a day. Turns of under ten minutes have no warning. */
        DeadlineWarningNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /** @description The game's id. */
            game: string;
            game_version: number;
            /** @description Only with `?include=state`: the game as it is now. Null if you may no longer see it. */
            state?: components["schemas"]["Game"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "deadline_warning";
            seat: number;
            /** Format: date-time */
            deadline: string;
        };
        /** @description Something happened to the account's address. It is about no game. */
        EmailNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "email";
            /** @description `confirmed`, `unsubscribed`, or `refused` by the mail server. More may come. */
            change: string;
        };
        /** @description Somebody has signed in to the account with the code from a mail. It is about no game. */
        SignedInByMailNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "signed_in_by_mail";
        };
        /** @description A webhook's receiver answered 410. It is about no game. */
        WebhookDisabledNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "webhook_disabled";
            /** @description Its id. */
            webhook: string;
        };
        /** @description The organiser has entered the account, or has brought it back. */
        TournamentEnteredNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "tournament_entered";
            /** @description Its id. */
            tournament: string;
        };
        /** @description The organiser has withdrawn the account, or it was absent from its game. */
        TournamentWithdrawnNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "tournament_withdrawn";
            /** @description Its id. */
            tournament: string;
            /** @description True if that is for not opening its game. */
            absent?: boolean;
        };
        /** @description All the round's games are made. Each has told its players by `started`. */
        TournamentRoundNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "tournament_round";
            /** @description Its id. */
            tournament: string;
            round: number;
        };
        /** @description In place of `tournament_round`, for an entrant with a bye or without an opponent. */
        TournamentRestNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "tournament_rest";
            /** @description Its id. */
            tournament: string;
            round: number;
        };
        /** @description To the organiser of a tournament with manual rounds: the next round can begin. */
        TournamentRoundOverNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "tournament_round_over";
            /** @description Its id. */
            tournament: string;
            round: number;
        };
        /** @description The organiser has stopped the clocks. No round begins meanwhile. */
        TournamentPausedNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "tournament_paused";
            /** @description Its id. */
            tournament: string;
        };
        /** @description The clocks run again, each with the time that it had left. */
        TournamentResumedNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "tournament_resumed";
            /** @description Its id. */
            tournament: string;
        };
        /** @description To both players: the organiser has given their game of that round another result. */
        TournamentCorrectedNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "tournament_corrected";
            /** @description Its id. */
            tournament: string;
            round: number;
        };
        /** @description The last round is over. */
        TournamentFinishedNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "tournament_finished";
            /** @description Its id. */
            tournament: string;
        };
        /** @description It was called off, or its organiser's account was deleted before the start. */
        TournamentAbortedNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "tournament_aborted";
            /** @description Its id. */
            tournament: string;
        };
        /** @description The server has gone back to a backup, so the game may have lost its last events. Read it again. */
        RestoredNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /** @description The game's id. */
            game: string;
            game_version: number;
            /** @description Only with `?include=state`: the game as it is now. Null if you may no longer see it. */
            state?: components["schemas"]["Game"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "restored";
        };
        /** @description A type that a later release added. Ignore it. */
        OtherNews: {
            /** @description The account's own count, from 1 without gaps. */
            seq: number;
            /** Format: date-time */
            time: string;
            /** @description Whose feed this is. */
            account: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "OtherNews";
        };
        FeedItem: components["schemas"]["RecoveryCodeReplacedNews"] | components["schemas"]["CreatedNews"] | components["schemas"]["ChangedNews"] | components["schemas"]["StartedNews"] | components["schemas"]["YourTurnNews"] | components["schemas"]["ProposalNews"] | components["schemas"]["ProposalEndedNews"] | components["schemas"]["PauseEndedNews"] | components["schemas"]["ShowUpNews"] | components["schemas"]["EndedNews"] | components["schemas"]["InvitationNews"] | components["schemas"]["TurnPassedNews"] | components["schemas"]["InviteReplacedNews"] | components["schemas"]["RenamedNews"] | components["schemas"]["JoinedNews"] | components["schemas"]["LeftNews"] | components["schemas"]["DeclinedNews"] | components["schemas"]["InvitedAgainNews"] | components["schemas"]["UninvitedNews"] | components["schemas"]["RemovedNews"] | components["schemas"]["NewCreatorNews"] | components["schemas"]["TimeoutNews"] | components["schemas"]["ResignedNews"] | components["schemas"]["TurnFinishedNews"] | components["schemas"]["ClubApplicantNews"] | components["schemas"]["ClubAdmittedNews"] | components["schemas"]["ClubRefusedNews"] | components["schemas"]["ClubRemovedNews"] | components["schemas"]["ClubLeaderNews"] | components["schemas"]["ClubMemberNews"] | components["schemas"]["ClubClosedNews"] | components["schemas"]["ReactionNews"] | components["schemas"]["VacationNews"] | components["schemas"]["VacationEndedNews"] | components["schemas"]["DeadlineMovedNews"] | components["schemas"]["DeadlineWarningNews"] | components["schemas"]["EmailNews"] | components["schemas"]["SignedInByMailNews"] | components["schemas"]["WebhookDisabledNews"] | components["schemas"]["TournamentEnteredNews"] | components["schemas"]["TournamentWithdrawnNews"] | components["schemas"]["TournamentRoundNews"] | components["schemas"]["TournamentRestNews"] | components["schemas"]["TournamentRoundOverNews"] | components["schemas"]["TournamentPausedNews"] | components["schemas"]["TournamentResumedNews"] | components["schemas"]["TournamentCorrectedNews"] | components["schemas"]["TournamentFinishedNews"] | components["schemas"]["TournamentAbortedNews"] | components["schemas"]["RestoredNews"] | components["schemas"]["OtherNews"];
        PositionPlayer: {
            /** @description Null before it has a start, and after a resignation. */
            mole: string | null;
            /** @description Null while racing. */
            rank: number | null;
            resigned: boolean;
            holding_danger: boolean;
        };
        PositionCard: {
            /** @description The sides that it opens to. Null for a danger card. */
            open: string | null;
            placed_on_turn: number;
        };
        /** @description The position at which a game begins. Its fields mean the same as those of a game. */
        Position: {
            starter: number;
            /** @description By seat. */
            players: components["schemas"]["PositionPlayer"][];
            /** @description By cell. */
            cards: {
                [key: string]: components["schemas"]["PositionCard"];
            };
            pile: components["schemas"]["Pile"];
            turn: components["schemas"]["Turn"];
        };
        Seat: {
            /** @enum {string} */
            kind: "human" | "bot" | "open";
            /**
             * @description Null for an open seat.
             * @enum {string|null}
             */
            colour: "red" | "blue" | "green" | "yellow" | null;
            /**
             * @description Only for a bot.
             * @enum {string|null}
             */
            level?: "easy" | "normal" | "hard" | "master" | null;
        };
        /** @description The first event of every game. */
        CreatedEvent: {
            /** @enum {string} */
            visibility: "private" | "public";
            board: components["schemas"]["Board"];
            options: components["schemas"]["Options"];
            /** @description The version of the rules that the game began under. */
            rules_version: number;
            /** @description An old event may lack it. */
            clock?: components["schemas"]["Clock"] | null;
            /** @description An old event may lack it. */
            hints?: boolean;
            /** @description Only in a rated game. */
            rated?: boolean;
            /** @description Counts from 1 without gaps. A preview's events have none. */
            seq?: number;
            /** Format: date-time */
            time: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /** @description Only with `?include=state`: the game after this event, as `?version=` shows it. */
            state?: components["schemas"]["Game"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "created";
            /** @description Only if the game begins at a position of another game. */
            origin?: components["schemas"]["Origin"];
            /** @description Only with `origin`. */
            position?: components["schemas"]["Position"];
            /** @description The hex SHA-256 of the game's secret. */
            commitment: string;
            seats: components["schemas"]["Seat"][];
        };
        /** @description An open seat was taken. */
        JoinedEvent: {
            /** @enum {string} */
            kind: "human" | "bot" | "open";
            /**
             * @description Null for an open seat.
             * @enum {string|null}
             */
            colour: "red" | "blue" | "green" | "yellow" | null;
            /**
             * @description Only for a bot.
             * @enum {string|null}
             */
            level?: "easy" | "normal" | "hard" | "master" | null;
            /** @description Counts from 1 without gaps. A preview's events have none. */
            seq?: number;
            /** Format: date-time */
            time: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /** @description Only with `?include=state`: the game after this event, as `?version=` shows it. */
            state?: components["schemas"]["Game"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "joined";
            seat: number;
        };
        /** @description A seat of a waiting game is open again. */
        LeftEvent: {
            /** @description Counts from 1 without gaps. A preview's events have none. */
            seq?: number;
            /** Format: date-time */
            time: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /** @description Only with `?include=state`: the game after this event, as `?version=` shows it. */
            state?: components["schemas"]["Game"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "left";
            seat: number;
        };
        /** @description The player for whom this seat was kept said no. */
        DeclinedEvent: {
            /** @description Counts from 1 without gaps. A preview's events have none. */
            seq?: number;
            /** Format: date-time */
            time: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /** @description Only with `?include=state`: the game after this event, as `?version=` shows it. */
            state?: components["schemas"]["Game"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "declined";
            seat: number;
        };
        /** @description The person on turn ran out of time. The actions that follow from it are `automatic`. */
        TimeoutEvent: {
            /** @description Counts from 1 without gaps. A preview's events have none. */
            seq?: number;
            /** Format: date-time */
            time: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /** @description Only with `?include=state`: the game after this event, as `?version=` shows it. */
            state?: components["schemas"]["Game"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "timeout";
            turn: number;
            seat: number;
            /** @enum {string} */
            outcome: "bot" | "resign";
        };
        StartedEvent: {
            /** @description Counts from 1 without gaps. A preview's events have none. */
            seq?: number;
            /** Format: date-time */
            time: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /** @description Only with `?include=state`: the game after this event, as `?version=` shows it. */
            state?: components["schemas"]["Game"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "started";
            starter: number;
            /** @description The seats between which the lot was drawn; one if there was no tie. */
            tied: number[];
            salt: string;
        };
        /** @description An accepted action, with all that is needed to narrate it. */
        ActionEvent: {
            /** @description Counts from 1 without gaps. A preview's events have none. */
            seq?: number;
            /** Format: date-time */
            time: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /** @description Only with `?include=state`: the game after this event, as `?version=` shows it. */
            state?: components["schemas"]["Game"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "action";
            turn: number;
            seat: number;
            action: components["schemas"]["Action"];
            /** @description The points that it took. A draw is paid for when its card is placed. */
            cost: number;
            /** @description 0 if the turn ended. */
            points_left: number;
            /**
             * @description Why the turn ended, if it did.
             * @enum {string|null}
             */
            turn_ended: "spent" | "no_action" | "danger" | "arrival" | "resignation" | null;
            /** @description After a roll. */
            die?: number;
            /** @description After a draw: a shape, or `danger`. */
            card?: string;
            /** @description True if the server did it for a person: after a time-out or a deletion. */
            automatic?: boolean;
            /** @description True for a roll that the server made because the player has `auto_roll`. */
            auto_roll?: boolean;
            /** @description The form that a turned or moved tunnel card had. */
            was?: string;
            /** @description Where the mole was, if it moved or left. */
            from?: string;
        };
        /** @description The position is again that of `to_version`. The events between the two stay in the history, but do not count. */
        TakenBackEvent: {
            /** @description Counts from 1 without gaps. A preview's events have none. */
            seq?: number;
            /** Format: date-time */
            time: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /** @description Only with `?include=state`: the game after this event, as `?version=` shows it. */
            state?: components["schemas"]["Game"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "taken_back";
            /** @description The turn that goes on. */
            turn: number;
            /** @description Who took a move back, and is on turn. */
            seat: number;
            to_version: number;
        };
        /** @description The last event of a game that is over. */
        EndedEvent: {
            /** @description Counts from 1 without gaps. A preview's events have none. */
            seq?: number;
            /** Format: date-time */
            time: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /** @description Only with `?include=state`: the game after this event, as `?version=` shows it. */
            state?: components["schemas"]["Game"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ended";
            /** @enum {string} */
            status: "finished" | "aborted";
            /** @description What happened last, once finished: arrival, resignation, turn_limit. More may come. */
            end_reason: string | null;
            winner: number | null;
            /** @description The game's `abort_reason`, if it is aborted. An old event may lack it. */
            cause?: string;
            /** @description By seat. */
            ranks: (number | null)[];
        };
        /** @description A type that a later release added. Ignore it. */
        OtherEvent: {
            /** @description Counts from 1 without gaps. A preview's events have none. */
            seq?: number;
            /** Format: date-time */
            time: string;
            /** @description Only with `?include=text`: words to show. They hold names, so escape them. */
            text?: string;
            /** @description Only with `?include=state`: the game after this event, as `?version=` shows it. */
            state?: components["schemas"]["Game"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "OtherEvent";
        };
        Event: components["schemas"]["CreatedEvent"] | components["schemas"]["JoinedEvent"] | components["schemas"]["LeftEvent"] | components["schemas"]["DeclinedEvent"] | components["schemas"]["TimeoutEvent"] | components["schemas"]["StartedEvent"] | components["schemas"]["ActionEvent"] | components["schemas"]["TakenBackEvent"] | components["schemas"]["EndedEvent"] | components["schemas"]["OtherEvent"];
        MoveResult: {
            game: components["schemas"]["Game"];
            /** @description What the move added to the history. That includes the next player's start or roll, if the server made it. */
            events: components["schemas"]["Event"][];
        };
        /** @description What is stored about a player's seat, and no game shows. */
        OwnSeat: {
            game: string;
            seat: number;
            /** @description Erased at the start. */
            age: number | null;
            /** @description Erased likewise. */
            seen_mole: boolean;
            /** @description Part of the game's `salt` from the start on. */
            entropy: string;
            /** @description Erased when it is the seat's turn to choose. */
            starts: string[];
            /** @description How many in a row were not accepted. Erased when the game ends. */
            failed_proposals?: number;
            /**
             * Format: date-time
             * @description Only with `failed_proposals`.
             */
            last_proposed_at?: string;
        };
        PastRating: {
            /** @description After which of the account's rated games, from 1. */
            number: number;
            /**
             * Format: date
             * @description In UTC.
             */
            date: string;
            value: number;
        };
        OwnClub: {
            id: string;
            name: string;
            /** @description `leader`, `member` or `pupil`. */
            role: string;
            /** Format: date-time */
            since: string;
        };
        Application: {
            /** @description The club's. */
            id: string;
            /** @description `applicant` */
            role: string;
            /** Format: date-time */
            since: string;
        };
        Opponent: {
            games: number;
            won: number;
            lost: number;
            /** @description The account's id. */
            id: string;
            /** @description Text that a user wrote: escape it. */
            name: string;
            /** @description A bot account. Mark it. */
            bot: boolean;
        };
        Block: {
            /** @description The account's id. */
            id: string;
            /** @description As the caller saw it when they made the block. Null if they could not. */
            name: string | null;
            /** @description A bot account. Mark it. */
            bot: boolean;
            /** Format: date-time */
            created_at: string;
        };
        /** @description What to do instead, up to the next card or the turn's end. */
        BetterMove: {
            /** @description The game's version at which the actions are legal. */
            version: number;
            /** @description In order. */
            actions: components["schemas"]["Action"][];
        };
        AnalysedTurn: {
            /** @description From 1, or from the turn in which a game with an `origin` began. */
            number: number;
            /** @description Whose turn it was. */
            seat: number;
            /** @description The game's version after the turn. */
            version: number;
            /** @description Each seat's chance to win after the turn, from 0 to 1. */
            chances: number[];
            /** @description Only in the first turn of a game with an `origin`: the chances at that position. */
            chances_before?: number[];
            /** @description The chance that the die and cards gave the seat, against the mean of what could come. */
            luck: number;
            /** @description The chance that the seat's choices cost, against the best found. 0 or more. */
            loss: number;
            /** @description The chance that its first choice gained, against a middling one. 0 or more. */
            merit: number;
            /** @description A bot played some of it, as the player's time had run out. */
            automatic: boolean;
            /** @description A resignation or the turn limit moved the chances. It is no turning point. */
            interrupted: boolean;
            /** @description By `loss`: `best` from 0, `good` from 0.01, `mistake` from 0.05, `blunder` from 0.15. */
            verdict: string;
            /** @description For the choice that cost most. Null if the verdict is `best`. */
            better: components["schemas"]["BetterMove"] | null;
        };
        AnalysedPlayer: {
            seat: number;
            /** @description The sum over its turns. */
            luck: number;
            /** @description The sum over its turns. */
            loss: number;
            /** @description Of its own `best` and `good` turns, the one of most `merit`. */
            best_turn: number | null;
        };
        ExportedAnalysis: {
            /** @description Names the model. The same model gives the same analysis. */
            model: string;
            turns: components["schemas"]["AnalysedTurn"][];
            players: components["schemas"]["AnalysedPlayer"][];
            /** @description The seat whose `luck` is positive, and 0.15 or more above every other's. */
            luckiest: number | null;
            /** @description The seat whose `luck` is negative, and as far below every other's. */
            unluckiest: number | null;
            /** @description Up to 3 turns that moved a chance most, and by 0.08 or more. */
            turning_points: number[];
            /** @description The game's id. */
            game: string;
        };
        /** @description All that is kept of an earlier address, beside the code in its links. */
        EmailConfirmation: {
            /** Format: date-time */
            time: string;
        };
        Webhook: {
            id: string;
            url: string;
            /** @description The types of item that it gets. Null for all. */
            types: string[] | null;
            /** Format: date-time */
            created_at: string;
            /** @description The `play` token that made it, and that it goes with. Else null. */
            token_id: string | null;
            /**
             * Format: date-time
             * @description When its receiver answered 410. It has got nothing since.
             */
            disabled_at: string | null;
        };
        PushSubscription: {
            id: string;
            endpoint: string;
            /** @description The token that made it, and that it goes with. */
            token_id: string;
            /** Format: date-time */
            created_at: string;
        };
        Share: {
            id: string;
            /** @description The game's id. */
            game: string;
            /** @description The player who made it. */
            account: string;
            /** Format: date-time */
            created_at: string;
        };
        /** @description A yes to an app, of the last day. The app's token is among the tokens. */
        Authorization: {
            client_id: string;
            redirect_uri: string;
            scope: string;
            /** Format: date-time */
            created_at: string;
        };
        Standing: {
            /** @description Null once it is deleted. */
            account: string | null;
            /** @description Likewise. Text that a user wrote: escape it. */
            name: string | null;
            /** @description It is a bot account. Mark it. */
            bot: boolean;
            /** @description Those with the same points and tiebreak share one. */
            rank: number;
            /** @description The sum of the entrant's `points` in the pairings. */
            points: number;
            /** @description In a Swiss, the sum of the opponents' points (Buchholz). In a round robin, the points of those beaten, and half of those drawn with (Sonneborn-Berger). Unplayed rounds are made up for by FIDE's rules. */
            tiebreak: number;
            /** @description It left, was removed or was absent, and is not paired unless it returns. */
            withdrawn: boolean;
            /** @description Since `from_round`, it let the time run out in a game without opening it. */
            absent: boolean;
            /** @description 1, or its first round after a late entry or after its latest return. */
            from_round: number;
        };
        OwnTournament: {
            id: string;
            name: string;
            club: string | null;
            /** @enum {string} */
            status: "waiting" | "active" | "finished" | "aborted";
            made_by_me: boolean;
            place: components["schemas"]["Standing"] | null;
        };
        /** @description The organiser has taken the account out. This is kept until the tournament starts, ends or gets a new code. */
        TournamentRemoval: {
            /** @description Its id. */
            tournament: string;
        };
        Report: {
            /** @description `account`, `club` or `tournament`. */
            kind: string;
            id: string;
            /** Format: date-time */
            created_at: string;
        };
        Export: {
            account: components["schemas"]["Account"];
            tokens: components["schemas"]["Token"][];
            feed: components["schemas"]["FeedItem"][];
            /** @description Each with all its events. */
            games: components["schemas"]["MoveResult"][];
            /** @description The account's own, where there is more to them than the game shows. */
            seats: components["schemas"]["OwnSeat"][];
            ratings: components["schemas"]["PastRating"][];
            clubs: components["schemas"]["OwnClub"][];
            /** @description Where it waits to be admitted. */
            applications: components["schemas"]["Application"][];
            opponents: components["schemas"]["Opponent"][];
            blocks: components["schemas"]["Block"][];
            analyses: components["schemas"]["ExportedAnalysis"][];
            email_confirmations: components["schemas"]["EmailConfirmation"][];
            webhooks: components["schemas"]["Webhook"][];
            push_subscriptions: components["schemas"]["PushSubscription"][];
            shares: components["schemas"]["Share"][];
            authorizations: components["schemas"]["Authorization"][];
            tournaments: components["schemas"]["OwnTournament"][];
            tournament_removals: components["schemas"]["TournamentRemoval"][];
            /** @description Those that it has made. */
            reports: components["schemas"]["Report"][];
        };
        Session: {
            /** @description The account's id. */
            id: string;
            /** @description The account's name. */
            name: string;
            /** @description It is a bot account. */
            bot: boolean;
            /** @description The id of the club that looks after it. Null unless it is a pupil. */
            pupil_of: string | null;
            /**
             * @description The token's. `read` only reads, `play` also plays and manages its own webhooks and pushes, and `account` does all.
             * @enum {string}
             */
            scope: "read" | "play" | "account";
            /** @description Send it as `Authorization: Bearer TOKEN`. It is shown only once. */
            token: string;
        };
        /** @description Give one of the three codes. Case and dashes do not matter. */
        SignIn: {
            /** @description Tells the token from your others, such as its device's name. */
            name?: string | null;
            /** @description From the sign-up. */
            recovery_code?: string;
            /** @description From `POST /v1/me/link-codes`. */
            link_code?: string;
            /** @description From the mail that `POST /v1/sign-in-mails` sends. */
            mail_code?: string;
        };
        LinkCode: {
            /** @description Good once, at `POST /v1/sessions`, unless the token that made it is revoked. */
            code: string;
            /**
             * @description `read` only reads, `play` also plays and manages its own webhooks and pushes, and `account` does all.
             * @enum {string}
             */
            scope: "read" | "play" | "account";
            /** Format: date-time */
            expires_at: string;
        };
        Grant: {
            /** @description Tells the token from your others, such as its device's name. */
            name?: string | null;
            /**
             * @description `read` only reads, `play` also plays and manages its own webhooks and pushes, and `account` does all. By default, `"play"`.
             * @enum {string}
             */
            scope?: "read" | "play" | "account";
        };
        NewToken: {
            id: string;
            name: string | null;
            /**
             * @description `read` only reads, `play` also plays and manages its own webhooks and pushes, and `account` does all.
             * @enum {string}
             */
            scope: "read" | "play" | "account";
            /** @description The origin that got it by OAuth. Null for a device or a script. */
            app: string | null;
            /** Format: date-time */
            created_at: string;
            /** @description This request came with it. */
            current: boolean;
            /** @description It is shown only once. */
            token: string;
        };
        TokenPage: {
            /** @description This page's items. */
            items: components["schemas"]["Token"][];
            /** @description Send it as `after` for the next page. Null on the last one. */
            next: string | null;
        };
        Rename: {
            /** @description In any script. It need not be unique. */
            name: string;
        };
        FeedPage: {
            /** @description This page's items. */
            items: components["schemas"]["FeedItem"][];
            /** @description Send it as `after` for the next page. Null on the last one. */
            next: number | null;
        };
        ChangedResource: {
            /** @description As you sent it. */
            path: string;
            /** @description What a GET would have got, such as 200 or 404. */
            status: number;
            /** @description Send it with your next request. Null after an error. */
            etag: string | null;
            /** @description The GET's response, or its problem. */
            body: {
                [key: string]: unknown;
            };
        };
        Changes: {
            /** @description Empty if the time is up. */
            changed: components["schemas"]["ChangedResource"][];
        };
        WatchedResource: {
            /** @description The path of a GET, with its query. */
            path: string;
            /** @description The `ETag` of the response that you have. Without it, the resource counts as changed. */
            etag?: string | null;
        };
        Watch: {
            resources: components["schemas"]["WatchedResource"][];
        };
        Record: {
            /** @description `mucki-record` */
            format: string;
            /** @description 2 if the game has a take-back or an `origin`, and otherwise 1. */
            format_version: number;
            /** @description As somebody without a seat would see it. */
            game: components["schemas"]["Game"];
            events: components["schemas"]["Event"][];
        };
        EventPage: {
            /** @description This page's items. */
            items: components["schemas"]["Event"][];
            /** @description Send it as `after` for the next page. Null on the last one. */
            next: number | null;
        };
        PlayedTurn: {
            /** @description Turn 0 also holds all that came before the starts were chosen. */
            turn: number;
            /** @description Who played it or ran out of time. Null in turn 0, and if all it has is resignations. */
            seat: number | null;
            die: number | null;
            events: components["schemas"]["Event"][];
            /** @description The `seq` of each of these events that was taken back later. */
            undone: number[];
        };
        TurnPage: {
            /** @description This page's items. */
            items: components["schemas"]["PlayedTurn"][];
            /** @description Send it as `after` for the next page. Null on the last one. */
            next: number | null;
        };
        MyGamePage: {
            /** @description This page's items. */
            items: components["schemas"]["Game"][];
            /** @description Send it as `after` for the next page. Null on the last one. */
            next: string | null;
            /** @description Following the feed from here misses nothing. */
            feed_seq: number;
        };
        GamePage: {
            /** @description This page's items. */
            items: components["schemas"]["Game"][];
            /** @description Send it as `after` for the next page. Null on the last one. */
            next: string | null;
        };
        /**
         * @description Games against somebody else, bots included, that were finished, or won before the rest was aborted.
         *
         *     A game that began at a position does not count.
         */
        Results: {
            won: number;
            lost: number;
            /** @description Ended at the turn limit with no winner. */
            undecided: number;
        };
        LegalActions: {
            version: number;
            /** @description The seat on turn. Null unless the game is active. */
            seat: number | null;
            /** @description Each can be posted as it is. `resign` is not listed. */
            actions: components["schemas"]["Action"][];
        };
        /** @description Several actions of one turn: all or none. A roll or draw may only come last. */
        Batch: {
            /** @description Their own `version` is ignored. */
            actions: components["schemas"]["Action"][];
            /** @description The game's version as the player saw it. If the game has moved on: 409. */
            version?: number;
            /** @description Ignored, so that a hint can be posted as it is. */
            why?: string;
            /** @description Ignored likewise. */
            motive?: string;
        };
        Preview: {
            game: components["schemas"]["Game"];
            /** @description What the move added to the history. That includes the next player's start or roll, if the server made it. */
            events: components["schemas"]["Event"][];
            /** @description Always true: nothing was stored. */
            preview: boolean;
        };
        /** @description No body is needed. */
        Empty: Record<string, never>;
        NewProposal: {
            /** @enum {string} */
            type: "take_back" | "pause" | "resume" | "abort";
            /**
             * Format: date-time
             * @description Only for a pause: when it ends, at most 30 days from now. By default after 30 days.
             */
            until?: string | null;
        };
        Place: {
            rank: number;
            id: string;
            name: string;
            rating: components["schemas"]["Rating"];
        };
        Leaderboard: {
            /** @description This page's items. */
            items: components["schemas"]["Place"][];
            /** @description Send it as `after` for the next page. Null on the last one. */
            next: string | null;
        };
        Club: {
            id: string;
            /** @description Text that a user wrote: escape it. */
            name: string;
            /** @description Shown only to a leader's token with the scope `account`. */
            code: string | null;
            /** @description The caller's: `leader`, `member` or `pupil`. */
            role: string;
            /** @description How many it has, with its leaders and pupils. */
            members: number;
            pupils: number;
            /** @description How many wait to be admitted. Shown only to a leader. */
            applicants: number | null;
            /** Format: date-time */
            created_at: string;
        };
        NewClub: {
            /** @description In any script. Only its members see it. */
            name: string;
            /** @description Needed where the operator has set one. */
            founder_code?: string | null;
        };
        ClubCode: {
            /** @description Case and dashes do not matter. */
            code: string;
        };
        ClubPage: {
            /** @description This page's items. */
            items: components["schemas"]["Club"][];
            /** @description Send it as `after` for the next page. Null on the last one. */
            next: string | null;
            /** @description Where it waits to be admitted. */
            applications: components["schemas"]["Application"][];
        };
        ClubName: {
            /** @description In any script. Only its members see it. */
            name: string;
        };
        Member: {
            /** @description The account's. */
            id: string;
            /** @description Text that a user wrote: escape it. */
            name: string;
            /** @description It is a bot account. Mark it. */
            bot: boolean;
            /** @description `leader`, `member` or `pupil`. Among the applicants, `applicant`. */
            role: string;
            /** Format: date-time */
            since: string;
        };
        MemberPage: {
            /** @description This page's items. */
            items: components["schemas"]["Member"][];
            /** @description Send it as `after` for the next page. Null on the last one. */
            next: string | null;
        };
        NewRole: {
            /** @enum {string} */
            role: "leader" | "member";
        };
        OpponentPage: {
            /** @description This page's items. */
            items: components["schemas"]["Opponent"][];
            /** @description Send it as `after` for the next page. Null on the last one. */
            next: string | null;
        };
        /** @description The caller's, in the games that count in the results. With more players, the better place of the two wins. */
        Score: {
            games: number;
            won: number;
            lost: number;
        };
        Profile: {
            /** @description The account's id. */
            id: string;
            /** @description Text that a user wrote: escape it. */
            name: string;
            /** @description A bot account. Mark it. */
            bot: boolean;
            rating: components["schemas"]["Rating"];
            results: components["schemas"]["Results"];
            score: components["schemas"]["Score"];
            /** @description The caller has blocked them. The other way round is never shown. */
            blocked: boolean;
        };
        RatingHistory: {
            /** @description This page's items. */
            items: components["schemas"]["PastRating"][];
            /** @description Send it as `after` for the next page. Null on the last one. */
            next: number | null;
        };
        OnlineBot: {
            /** @description The account's id. */
            id: string;
            /** @description Text that a user wrote: escape it. */
            name: string;
            /** @description A bot account. Mark it. */
            bot: boolean;
            rating: components["schemas"]["Rating"];
        };
        BotPage: {
            /** @description This page's items. */
            items: components["schemas"]["OnlineBot"][];
            /** @description Send it as `after` for the next page. Null on the last one. */
            next: string | null;
        };
        BlockPage: {
            /** @description This page's items. */
            items: components["schemas"]["Block"][];
            /** @description Send it as `after` for the next page. Null on the last one. */
            next: string | null;
        };
        AccountChange: {
            /** @description In any script. It need not be unique, and is no house bot's. */
            name?: string;
            /**
             * @description That of its mails.
             * @enum {string}
             */
            language?: "en" | "fr" | "de";
            /** @description An IANA name, such as `Europe/Paris`. Times in words are given in it. */
            time_zone?: string;
            /** @description Anybody may see its profile, challenge it, and find it on the leaderboard. */
            listed?: boolean;
            /** @description The server rolls for it as soon as its turn begins. Off by default. */
            auto_roll?: boolean;
        };
        RecoveryCode: {
            /** @description Signs in on any device. It is shown only once, so write it down. */
            recovery_code: string;
            /** @description The address that can still sign in to the account, if one can. Remove it if it is not yours. */
            sign_in_email?: string;
        };
        NewRecoveryCode: {
            /** @description Also revokes every token but this request's, and every link code. Use it if the code was seen. By default, `false`. */
            sign_out_others?: boolean;
        };
        NewReaction: {
            /** @enum {string} */
            reaction: "well_dug" | "good_luck" | "good_game" | "oops" | "wow" | "thanks";
        };
        BoardPage: {
            /** @description This page's items. */
            items: components["schemas"]["Board"][];
            /** @description Send it as `after` for the next page. Null on the last one. */
            next: string | null;
        };
        BoardVerdict: {
            /** @description In words, why no game can be played on it. Null if one can. */
            fault: string | null;
            /** @description How many can play on it. 0 with a fault. */
            max_players: number;
        };
        TunnelCounts: {
            straight?: number;
            curve?: number;
            tee?: number;
            cross?: number;
        };
        /** @description What an editor has so far, however wrong. */
        BoardDraft: {
            /** @description As for a custom board. */
            rows: string[];
            tunnels?: components["schemas"]["TunnelCounts"];
        };
        CustomBoard: {
            /** @description Top row first: `.` soil, `#` rock, `S` start, `F` finish. */
            rows: string[];
        };
        NewClock: {
            /** @description A day or more brings vacations. */
            seconds_per_turn: number;
            /**
             * @description A bot plays that one turn, or the player resigns. By default, `"bot"`.
             * @enum {string}
             */
            on_timeout?: "bot" | "resign";
        };
        /** @description How many of the 10 tunnel cards have each shape. A shape that is left out has none. */
        NewTunnelMix: {
            straight?: number;
            curve?: number;
            tee?: number;
            cross?: number;
        };
        NewOptions: {
            /**
             * @description Danger cards: one for each player, none (`junior`) or all six (`expert`). By default, `"standard"`.
             * @enum {string}
             */
            variant?: "standard" | "junior" | "expert";
            /**
             * @description Whether the first arrival ends the game, or all play on for their places. By default, `"first"`.
             * @enum {string}
             */
            finish?: "first" | "all";
            /**
             * @description What happens to a danger card that is drawn after points were spent. By default, `"hold"`.
             * @enum {string}
             */
            late_danger?: "hold" | "place_now";
            /** @description By default, `1000`. */
            max_turns?: number;
            tunnels?: components["schemas"]["NewTunnelMix"];
        };
        PastPosition: {
            /** @description A finished game that the caller may see. */
            game: string;
            /** @description A version at which that game was active. */
            version: number;
        };
        MySeat: {
            /** @description Mixed into every die and card, so that the server cannot have chosen them. */
            entropy?: string | null;
            /** @description When it is this seat's turn to choose a start, the server takes the first of these that is free. If none is, the player chooses as usual. */
            starts?: string[];
            /** @description The seat's own name. Without one, the account's is shown. */
            name?: string | null;
            /**
             * @description By default the first that is free.
             * @enum {string|null}
             */
            colour?: "red" | "blue" | "green" | "yellow" | null;
            /** @description Whoever alone has seen a real mole starts, unless it is rated. By default, `false`. */
            seen_mole?: boolean;
            /** @description Else the youngest starts. Never shown; erased at the start. */
            age?: number | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "me";
        };
        OpenSeat: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "open";
        };
        BotSeat: {
            /**
             * @description `easy` suits a five-year-old. By default, `"normal"`.
             * @enum {string}
             */
            level?: "easy" | "normal" | "hard" | "master";
            /** @enum {string|null} */
            colour?: "red" | "blue" | "green" | "yellow" | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "bot";
        };
        /** @description Challenges a player that the caller knows. */
        InvitedSeat: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "invited";
            account: string;
        };
        NewSeat: components["schemas"]["MySeat"] | components["schemas"]["OpenSeat"] | components["schemas"]["BotSeat"] | components["schemas"]["InvitedSeat"];
        NewGame: {
            /** @description By default, `"garden"`. */
            board?: ("garden" | "crossroads" | "orchard") | components["schemas"]["CustomBoard"];
            /** @description By default no time limit, or three days a turn if it is rated. */
            clock?: components["schemas"]["NewClock"] | null;
            options?: components["schemas"]["NewOptions"];
            /** @description Its result changes its players' ratings. It has a built-in board, one seat for each account, no house bot and no hints. It always has a clock, and whoever runs out of time resigns. The starter is drawn by lot, and leaving in turn 0 costs rating. */
            rated?: boolean;
            /** @description Begins at that position, with that game's board and options, and with new dice and cards. `seats` must be as many as it had. By default, the caller takes the seat on turn and `normal` bots take the others. The new game counts in no results or ratings. */
            from?: components["schemas"]["PastPosition"] | null;
            /**
             * @description Anybody may read and join a public game. By default, `"private"`.
             * @enum {string}
             */
            visibility?: "private" | "public";
            /** @description Whether players may ask for a hint. By default, `true`. */
            hints?: boolean;
            /** @description By default one `me` and one `open`. Several `me` seats share a device. */
            seats?: components["schemas"]["NewSeat"][];
        };
        JoinByInvite: {
            /** @description Mixed into every die and card, so that the server cannot have chosen them. */
            entropy?: string | null;
            /** @description When it is this seat's turn to choose a start, the server takes the first of these that is free. If none is, the player chooses as usual. */
            starts?: string[];
            /** @description The seat's own name. Without one, the account's is shown. */
            name?: string | null;
            /**
             * @description By default the first that is free.
             * @enum {string|null}
             */
            colour?: "red" | "blue" | "green" | "yellow" | null;
            /** @description Whoever alone has seen a real mole starts, unless it is rated. By default, `false`. */
            seen_mole?: boolean;
            /** @description Else the youngest starts. Never shown; erased at the start. */
            age?: number | null;
            /** @description Takes a seat although the caller has one. By default, `false`. */
            another_seat?: boolean;
        };
        Join: {
            /** @description Mixed into every die and card, so that the server cannot have chosen them. */
            entropy?: string | null;
            /** @description When it is this seat's turn to choose a start, the server takes the first of these that is free. If none is, the player chooses as usual. */
            starts?: string[];
            /** @description The seat's own name. Without one, the account's is shown. */
            name?: string | null;
            /**
             * @description By default the first that is free.
             * @enum {string|null}
             */
            colour?: "red" | "blue" | "green" | "yellow" | null;
            /** @description Whoever alone has seen a real mole starts, unless it is rated. By default, `false`. */
            seen_mole?: boolean;
            /** @description Else the youngest starts. Never shown; erased at the start. */
            age?: number | null;
            /** @description Takes a seat although the caller has one. By default, `false`. */
            another_seat?: boolean;
            /** @description Needed for a private game. Case and dashes do not matter. */
            invite?: string | null;
        };
        /** @description What a player can ask for on taking any seat. */
        SeatWishes: {
            /** @description Mixed into every die and card, so that the server cannot have chosen them. */
            entropy?: string | null;
            /** @description When it is this seat's turn to choose a start, the server takes the first of these that is free. If none is, the player chooses as usual. */
            starts?: string[];
        };
        Removal: {
            /** @description Whom to remove. Prefer it to `seat`, as a seat can change hands. */
            account?: string | null;
            /** @description Without `account`, whoever has this seat now is removed. With it, that account must have it. */
            seat?: number | null;
        };
        NewBot: {
            /**
             * @description `easy` suits a five-year-old. By default, `"normal"`.
             * @enum {string}
             */
            level?: "easy" | "normal" | "hard" | "master";
            /** @enum {string|null} */
            colour?: "red" | "blue" | "green" | "yellow" | null;
            /** @description By default the first open one. */
            seat?: number | null;
        };
        /** @description What is left out has the default of a new game, and must match too. */
        Pairing: {
            /** @description Mixed into every die and card, so that the server cannot have chosen them. */
            entropy?: string | null;
            /** @description By default, `"garden"`. */
            board?: ("garden" | "crossroads" | "orchard") | components["schemas"]["CustomBoard"];
            /** @description By default no time limit, or three days a turn if it is rated. */
            clock?: components["schemas"]["NewClock"] | null;
            options?: components["schemas"]["NewOptions"];
            /** @description Its result changes its players' ratings. It has a built-in board, one seat for each account, no house bot and no hints. It always has a clock, and whoever runs out of time resigns. The starter is drawn by lot, and leaving in turn 0 costs rating. */
            rated?: boolean;
            /** @description By default, `2`. */
            players?: number;
            /** @description Bots will do as opponents too. By default, `false`. */
            bots?: boolean;
        };
        Vacation: {
            /**
             * Format: date-time
             * @description When it ends at the latest. A seat with fewer days left is back sooner.
             */
            until: string | null;
            /** @description The ids of the games whose clock it stops, or lets run again. */
            games: string[];
            /** @description By the id of each running game with vacations, when it ends there. Null where the clock runs. */
            ends: {
                [key: string]: string | null;
            };
        };
        NewVacation: {
            /**
             * Format: date-time
             * @description When it ends, at most 14 days from now. By default after 14 days.
             */
            until?: string | null;
        };
        /** @description It can be posted as it is, as a batch. */
        Hint: {
            version: number;
            /** @description Up to the next die or card. */
            actions: components["schemas"]["Action"][];
            /** @description A short reason, in the language that was asked for. */
            why: string;
            /** @description The reason as a word: start, roll, dig, run, turn, move, clear, block, danger, finish. More may come. */
            motive: string;
        };
        Analysis: {
            /** @description Names the model. The same model gives the same analysis. */
            model: string;
            turns: components["schemas"]["AnalysedTurn"][];
            players: components["schemas"]["AnalysedPlayer"][];
            /** @description The seat whose `luck` is positive, and 0.15 or more above every other's. */
            luckiest: number | null;
            /** @description The seat whose `luck` is negative, and as far below every other's. */
            unluckiest: number | null;
            /** @description Up to 3 turns that moved a chance most, and by 0.08 or more. */
            turning_points: number[];
        };
        AnalysisUnderWay: {
            /** @description The share of the game that has been analysed, from 0 to 1. */
            done: number;
        };
        Lesson: {
            id: string;
            title: string;
            /** @description One short sentence, in the language that was asked for. */
            task: string;
            /** @description The cell that the mole must reach, or the danger card must go on. */
            goal: string;
        };
        LessonPage: {
            /** @description This page's items. */
            items: components["schemas"]["Lesson"][];
            /** @description Send it as `after` for the next page. Null on the last one. */
            next: string | null;
        };
        LessonState: {
            id: string;
            title: string;
            /** @description One short sentence, in the language that was asked for. */
            task: string;
            /** @description The cell that the mole must reach, or the danger card must go on. */
            goal: string;
            /** @description `playing`, `solved`, or `missed` if nothing is left to do. */
            status: string;
            /** @description The solution's next action, or none once the actions have left it. */
            hint: components["schemas"]["Action"][];
            /** @description The position, with the legal actions that the lesson offers. It is not stored. */
            game: components["schemas"]["Game"];
        };
        Attempt: {
            /** @description All, from the lesson's beginning. */
            actions?: components["schemas"]["Action"][];
        };
        TypedMove: {
            /** @description The same text as in a plain body. */
            move: string;
        };
        NewEmail: {
            email: string;
        };
        SignInMail: {
            /** @description Whether this server sends mail at all. If not, no mail will come. */
            email_available: boolean;
        };
        NewWebhook: {
            id: string;
            url: string;
            /** @description The types of item that it gets. Null for all. */
            types: string[] | null;
            /** Format: date-time */
            created_at: string;
            /** @description The `play` token that made it, and that it goes with. Else null. */
            token_id: string | null;
            /**
             * Format: date-time
             * @description When its receiver answered 410. It has got nothing since.
             */
            disabled_at: string | null;
            /** @description Verifies deliveries, as Standard Webhooks says. It is shown only once. */
            secret: string;
        };
        WebhookRequest: {
            /** @description Must lead to a public address. Redirects are not followed. */
            url: string;
            /** @description The types of feed item to post, such as `your_turn`. By default, all. */
            types?: string[];
        };
        WebhookPage: {
            /** @description This page's items. */
            items: components["schemas"]["Webhook"][];
            /** @description Send it as `after` for the next page. Null on the last one. */
            next: string | null;
        };
        Delivery: {
            /** @description Sent as `webhook-id`, the same with every attempt. */
            id: string;
            webhook_id: string;
            /** @description The `seq` of the item that it carries. */
            feed_seq: number;
            /** Format: date-time */
            created_at: string;
            /** @enum {string} */
            status: "pending" | "delivered" | "failed";
            attempts: number;
            /** @description The last attempt's HTTP status, or what kept it from one. */
            last_result: string | null;
        };
        DeliveryPage: {
            /** @description This page's items. */
            items: components["schemas"]["Delivery"][];
            /** @description Send it as `after` for the next page. Null on the last one. */
            next: number | null;
        };
        PushKey: {
            /** @description The server's VAPID public key in base64url: `applicationServerKey` for a browser. */
            key: string;
        };
        SubscriptionKeys: {
            p256dh: string;
            auth: string;
        };
        /** @description A browser's `PushSubscription`, as `JSON.stringify` writes it. */
        SubscriptionRequest: {
            /** @description Must lead to a public address. Redirects are not followed. */
            endpoint: string;
            keys: components["schemas"]["SubscriptionKeys"];
            /** @description Ignored. */
            expirationTime?: unknown;
        };
        PushSubscriptionPage: {
            /** @description This page's items. */
            items: components["schemas"]["PushSubscription"][];
            /** @description Send it as `after` for the next page. Null on the last one. */
            next: string | null;
        };
        NewShare: {
            id: string;
            /** @description The game's id. */
            game: string;
            /** @description The player who made it. */
            account: string;
            /** Format: date-time */
            created_at: string;
            /** @description Send it as `?share=`. It is shown only once. */
            code: string;
            /** @description A page on which anybody can watch the game. It holds the code. */
            url: string;
        };
        SharePage: {
            /** @description This page's items. */
            items: components["schemas"]["Share"][];
            /** @description Send it as `after` for the next page. Null on the last one. */
            next: string | null;
        };
        /** @description As in RFC 8414. */
        ServerMetadata: {
            issuer: string;
            authorization_endpoint: string;
            token_endpoint: string;
            scopes_supported: string[];
            response_types_supported: string[];
            response_modes_supported: string[];
            grant_types_supported: string[];
            token_endpoint_auth_methods_supported: string[];
            code_challenge_methods_supported: string[];
            authorization_response_iss_parameter_supported: boolean;
            service_documentation: string;
        };
        Authorized: {
            /** @description The `redirect_uri` with `code`, `state` and `iss`. The code is good once, for 2 minutes. */
            redirect_to: string;
        };
        /** @description What the app sent to the authorization endpoint. */
        AuthorizationRequest: {
            /** @description Any name. The app sends the same one for its token. */
            client_id: string;
            /** @description https, http on loopback, or the app's own scheme, which is a domain name in reverse. Its origin is what the person is shown. */
            redirect_uri: string;
            /** @description `read`, which is the default, `play`, or both with a space between them. */
            scope?: string;
            /** @description It comes back as it is. */
            state?: string | null;
            code_challenge: string;
            /** @description `S256`. */
            code_challenge_method: string;
            /** @enum {string} */
            response_type?: "code";
        };
        AccessToken: {
            /** @description An ordinary token. It lasts until it is revoked. */
            access_token: string;
            /** @description `Bearer`. */
            token_type: string;
            /** @description As it was asked for. */
            scope: string;
        };
        /** @description As in RFC 6749, section 5.2. */
        TokenError: {
            /** @description `invalid_request`, `invalid_client`, `invalid_grant` or `unsupported_grant_type`. */
            error: string;
            error_description?: string;
        };
        TokenRequest: {
            /** @enum {string} */
            grant_type: "authorization_code";
            code: string;
            code_verifier: string;
            client_id: string;
            redirect_uri: string;
        };
        Setup: {
            /** @enum {string} */
            visibility: "private" | "public";
            board: components["schemas"]["Board"];
            options: components["schemas"]["Options"];
            /** @description The version of the rules that the game began under. */
            rules_version: number;
            /** @description Null if there is no time limit. */
            clock: components["schemas"]["Clock"] | null;
            /** @description Whether players may ask for a hint. */
            hints: boolean;
            /** @description Whether its result changes its players' ratings. */
            rated: boolean;
        };
        Tournament: {
            id: string;
            /** @description Text that a user wrote: escape it. */
            name: string;
            /** @description Its id. */
            club: string | null;
            /** @description Without a club, until the start. Shown only to the organiser's token with the scope `account`. */
            code: string | null;
            /** @description `round_robin` or `swiss`. */
            system: string;
            /** @enum {string} */
            status: "waiting" | "active" | "finished" | "aborted";
            /** @description The current or the last one. 0 before the first. */
            round: number;
            /** @description Fixed at the start, and may be null until then. Fewer are played only if people leave. */
            rounds: number | null;
            /** @description `auto`, or `manual` if the organiser begins each round after the first. */
            advance: string;
            /** @description The round is over, and the organiser has yet to begin the next. */
            awaits_next_round: boolean;
            /** @description Its clocks are stopped, and no round begins. `status` stays `active`. */
            paused: boolean;
            /** @description The time for opening one's game. Null: a turn's time. */
            seconds_to_show_up: number | null;
            /** @description How its games are set up. */
            game: components["schemas"]["Setup"];
            /** @description How many, without those who have withdrawn. */
            entrants: number;
            /** @description How many have withdrawn. The standings list them too. */
            withdrawn: number;
            games_running: number;
            /** @description The caller may start, settle and abort. In a club, every leader may. */
            is_organiser: boolean;
            /** @description The caller has entered, and has not withdrawn. */
            is_entrant: boolean;
            /** @description The id of the caller's game in this round, while it runs. */
            my_game: string | null;
            /** Format: date-time */
            created_at: string;
        };
        TournamentClock: {
            /** @description A day or more brings vacations. */
            seconds_per_turn: number;
            /**
             * @description The player resigns, or a bot plays that turn. By default, `"resign"`.
             * @enum {string}
             */
            on_timeout?: "bot" | "resign";
        };
        TournamentTerms: {
            /** @description By default, `"garden"`. */
            board?: ("garden" | "crossroads" | "orchard") | components["schemas"]["CustomBoard"];
            /** @description By default a day a turn. There always is one, so that a no-show holds up no round. */
            clock?: components["schemas"]["TournamentClock"] | null;
            options?: components["schemas"]["NewOptions"];
            /** @description Its result changes its players' ratings. It has a built-in board, one seat for each account, no house bot and no hints. It always has a clock, and whoever runs out of time resigns. The starter is drawn by lot, and leaving in turn 0 costs rating. */
            rated?: boolean;
            /** @description Whether players may ask for a hint. By default, `false`. */
            hints?: boolean;
        };
        NewTournament: {
            name: string;
            /** @description One that the caller leads. Its members may enter, and no others. */
            club?: string | null;
            /**
             * @description A round robin takes 20 entrants, and a Swiss 200. By default, `"swiss"`.
             * @enum {string}
             */
            system?: "round_robin" | "swiss";
            /** @description Of a Swiss. The start lowers it if there are too few entrants. Without it, and in a round robin, it follows from the entrants. */
            rounds?: number | null;
            game?: components["schemas"]["TournamentTerms"];
            /** @description Pupils of the club, and the caller if they play too. */
            entrants?: string[];
            /**
             * @description With `manual`, the organiser begins each round after the first, with `/next-round`. By default, `"auto"`.
             * @enum {string}
             */
            advance?: "auto" | "manual";
            /** @description A player who has not opened their game after this long is absent. At most a turn's time. */
            seconds_to_show_up?: number | null;
        };
        TournamentPage: {
            /** @description This page's items. */
            items: components["schemas"]["Tournament"][];
            /** @description Send it as `after` for the next page. Null on the last one. */
            next: string | null;
        };
        StandingPage: {
            /** @description This page's items. */
            items: components["schemas"]["Standing"][];
            /** @description Send it as `after` for the next page. Null on the last one. */
            next: string | null;
        };
        PairedEntrant: {
            /** @description Null once it is deleted. */
            account: string | null;
            /** @description Likewise. Text that a user wrote: escape it. */
            name: string | null;
            /** @description It is a bot account. Mark it. */
            bot: boolean;
            /** @description Those that count in the standings. Null while the game runs. */
            points: number | null;
            /** @description It let the time run out without opening the game. */
            absent: boolean;
        };
        RoundPairing: {
            round: number;
            /** @description From 1 in each round. */
            board: number;
            /** @description Its id. Null where none is played. */
            game: string | null;
            /** @description `played` (also if it was settled), `forfeit` (a player was absent or had left, or the two have blocked each other), `bye` or `called_off`. Null while the game runs. More may come. */
            outcome: string | null;
            /** @description False if the standings leave it out: its round was stopped or had nobody present, its winner never came, or one of the two left a round robin early. */
            counts: boolean;
            /** @description Who starts, and the other. Only one in a bye. */
            players: components["schemas"]["PairedEntrant"][];
        };
        RoundPairingPage: {
            /** @description This page's items. */
            items: components["schemas"]["RoundPairing"][];
            /** @description Send it as `after` for the next page. Null on the last one. */
            next: string | null;
        };
        Entry: {
            /** @description Needed without a club. Case and dashes do not matter. */
            code?: string | null;
            /** @description For a leader: pupils, or members who were removed, to enter in place of the caller. */
            entrants?: string[];
        };
        Withdrawal: {
            /** @description For the organiser: whom to withdraw, in place of the caller. */
            account?: string | null;
        };
        LateEntry: {
            /** @description A member of the club. Without a club, a former entrant. */
            account: string;
        };
        Settlement: {
            /**
             * @description `void` gives neither a point.
             * @enum {string}
             */
            result: "win" | "draw" | "void";
            /** @description With `win`, the account that gets the point. */
            winner?: string | null;
        };
        Pupil: {
            /** @description Text that a user wrote: escape it. */
            name: string;
            /** @description The account's. */
            id: string;
            /** @description Signs the pupil in. It is shown only once. */
            recovery_code: string;
        };
        Pupils: {
            /** @description Those that were made, in the list's order. */
            items: components["schemas"]["Pupil"][];
            /** @description The listed pupils that the club has. */
            skipped: components["schemas"]["ExistingPupil"][];
        };
        RosterPreview: {
            /** @description In the list's order, with those that the club has. */
            items: components["schemas"]["RosterChild"][];
            /** @description The listed pupils that the club has. */
            skipped: components["schemas"]["ExistingPupil"][];
            /** @description The text of the other rows, such as a title, a header or an adult. */
            left_out: string[];
            /** @description The table's cells, with its empty rows. */
            rows: string[][];
            /** @description Where the names are. */
            columns: components["schemas"]["RosterColumns"];
            /** @description The rows that were taken for children, from 0. */
            pupil_rows: number[];
            /** @description The names of a workbook's visible sheets with any text. */
            sheets: string[];
            /** @description The place in `sheets` of the one that was read. */
            sheet: number | null;
        };
        /** @description Give one of `roster` and `names`. */
        NewPupils: {
            /** @description Names one to a line, or a spreadsheet's cells. Other columns are not stored. */
            roster?: string;
            /** @description One for each child, such as those of a preview. */
            names?: string[];
            /** @description Needed where the operator has closed sign-up. */
            signup_code?: string | null;
        };
        PupilCard: {
            /** @description Text that a user wrote: escape it. */
            name: string;
            /** @description The account's. */
            id: string;
            /** @description Signs the pupil in. It is shown only once. */
            recovery_code: string;
            /** @description Signs in to the web game. The code stands after the `#`, so no server is sent it. Null if the server's address works only on its own computer, as 127.0.0.1 does. Then send `address`. */
            url: string | null;
            /** @description `url` as a QR code, row by row: `1` is dark. Leave four light squares around it. */
            qr: string[] | null;
        };
        PupilCards: {
            /** @description In the order of the codes. */
            items: components["schemas"]["PupilCard"][];
            /** @description If the cards have no `url`, candidates for `address`. Empty if the server listens only on its own computer. */
            network_addresses: string[];
        };
        CardCodes: {
            recovery_codes: string[];
            /** @description Where the pupils' devices reach the server, for the links. */
            address?: string | null;
        };
        PupilName: {
            name: string;
        };
        /** @description Give one of `account`, `club` and `tournament`. */
        NewReport: {
            account?: string;
            /** @description With `account`: the game in which it has a seat of that name. */
            game?: string;
            club?: string;
            tournament?: string;
        };
        Server: {
            /** @description There are public games and pairings. */
            lobby: boolean;
            /** @description Signing up, and making pupils, need a `signup_code`. */
            needs_signup_code: boolean;
            /** @description Founding a club needs a `founder_code`. */
            needs_founder_code: boolean;
        };
        Health: {
            /** @description `ok` */
            status: string;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
