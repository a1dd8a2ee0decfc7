openapi: 3.1.0
info:
  description: "Play the board game Mucki Maulwurf one move at a time: sign up, create a game, and post its legal actions.\n\
    \n- A body is JSON under any `Content-Type`. Cells, sides and enumerated values may come in any case, and sides in any\n\
    \  order. Answers use the spelling shown here.\n- A request with an unknown field is refused. Answers may gain fields,\
    \ event types and values of `code`, `reason`,\n  `end_reason` and `level` in any release: ignore those that you do not\
    \ know.\n- An error is `application/problem+json` with a stable `code`, and changes nothing. Only after a 503 may the\
    \ write\n  have been stored: repeat it with the same `Idempotency-Key`.\n- A list is complete only when `next` is null.\
    \ A page ends at about 1 MiB, even if it has fewer items than `limit`.\n- A GET that is marked `x-watchable` can be followed\
    \ without polling, with `POST /v1/watch`.\n- Checks run in this order: token, access to the game, the request's shape,\
    \ the `Idempotency-Key`, the 409s, the rules.\n- `Accept-Language`, or `?lang=` which wins over it, chooses `en`, `fr`\
    \ or `de` for all words: `text`, `board.txt`, a\n  hint's `why`, and a problem's `title`, `detail` and `errors`. `code`\
    \ and `reason` never change. Times in words are in\n  the account's `time_zone`.\n"
  title: mucki
  version: 0.1.0
servers:
- url: /
  description: The server that serves this document.
tags:
- name: accounts
  description: Signing up, and looking after an account.
- name: sessions
  description: Getting in from any device or app.
- name: news
  description: An account's feed, and its delivery by stream, webhook or push.
- name: games
  description: Looking at games and their history.
- name: moves
  description: Playing.
- name: proposals
  description: Agreeing to take a move back, to pause a game, or to call it off.
- name: opponents
  description: People that you know, blocks, ratings and bot accounts.
- name: clubs
  description: Families, classes and clubs, and the pupils that their leaders look after.
- name: reactions
  description: Sending a reaction to the other players of a game.
- name: seating
  description: Creating a game, and getting a seat in one.
- name: hosting
  description: Leaving a waiting game, and managing its seats.
- name: analysis
  description: A game explained afterwards.
- name: lessons
  description: Learning the game.
- name: guides
  description: How to play, as text.
- name: mail
  description: Notices by e-mail, and signing in with it.
- name: shares
  description: Showing a game to others.
- name: oauth
  description: 'Signing in to somebody else''s front end: OAuth 2.0 with PKCE.'
- name: tournaments
  description: Round robins and Swiss tournaments of two-player games.
- name: service
  description: For whoever runs the server.
paths:
  /v1/accounts:
    post:
      summary: Sign up
      description: 'A name is all that it takes. Keep the recovery code: there is no password, and the code is shown only
        once.'
      tags:
      - accounts
      operationId: sign_up
      parameters:
      - $ref: '#/components/parameters/lang'
      security: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewAccount'
              examples:
                default:
                  $ref: '#/components/examples/NewAccount'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '403':
          $ref: '#/components/responses/BadSignupCode'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignUp'
            examples:
              default:
                $ref: '#/components/examples/SignUp'
  /v1/me:
    get:
      summary: Read my account
      description: The account that the token belongs to, without any secret.
      tags:
      - accounts
      operationId: get_me
      parameters:
      - $ref: '#/components/parameters/wait'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      security:
      - token: []
      - oauth:
        - read
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
              examples:
                default:
                  $ref: '#/components/examples/Account'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Suspended'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: read
      x-watchable: true
    delete:
      summary: Delete my account
      description: 'Its running games are resigned and its waiting ones left. Its seats stay in the others'' games, without
        a name.

        The last leader of a club with pupils must first make another leader, or close the club.'
      tags:
      - accounts
      operationId: delete_me
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrSuspended'
        '409':
          $ref: '#/components/responses/LastLeader'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: account
    patch:
      summary: Change my name or my settings
      description: 'Give at least one field. A new name shows in all the account''s games, except on seats that were given
        one of their

        own. `auto_roll` applies from the next turn that begins. A pupil cannot change their name, nor be listed.'
      tags:
      - accounts
      operationId: update_me
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
              examples:
                default:
                  $ref: '#/components/examples/Account'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotForPupilsOrSuspended'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: account
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AccountChange'
            examples:
              default:
                $ref: '#/components/examples/AccountChange'
  /v1/me/export:
    get:
      summary: Export all my data
      description: 'The account, its tokens, authorizations, shares, webhooks and push subscriptions without their secrets,
        its feed,

        its opponents, blocks, ratings, clubs, tournaments and reports, every game with its events, and what it said on

        sitting down at a game that has not begun.'
      tags:
      - accounts
      operationId: export_me
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Export'
              examples:
                default:
                  $ref: '#/components/examples/Export'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrSuspended'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: account
  /v1/sessions:
    post:
      summary: Sign in
      description: 'Gives a new token. A recovery code works again and again, and gives the scope `account`. A link code works
        once,

        and gives the scope that it was made with. A mail code works once, and gives the scope `account`.'
      tags:
      - sessions
      operationId: sign_in
      parameters:
      - $ref: '#/components/parameters/lang'
      security: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
              examples:
                default:
                  $ref: '#/components/examples/Session'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Suspended'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignIn'
            examples:
              default:
                $ref: '#/components/examples/SignIn'
  /v1/me/link-codes:
    post:
      summary: Make a link code
      description: A short code, good once and for ten minutes, with which another device or a third party's app signs in.
      tags:
      - sessions
      operationId: create_link_code
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LinkCode'
              examples:
                default:
                  $ref: '#/components/examples/LinkCode'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotForPupilsOrSuspended'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: account
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Grant'
            examples:
              default:
                $ref: '#/components/examples/Grant'
    delete:
      summary: Revoke my link codes
      description: The unused link codes that this token has made stop working. A device that has already used one stays signed
        in.
      tags:
      - sessions
      operationId: revoke_link_codes
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrSuspended'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: account
  /v1/me/tokens:
    post:
      summary: Make a token
      description: For a script or a bot. It lasts until it is revoked.
      tags:
      - sessions
      operationId: create_token
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewToken'
              examples:
                default:
                  $ref: '#/components/examples/NewToken'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotForPupilsOrSuspended'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/LimitReached'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: account
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Grant'
            examples:
              default:
                $ref: '#/components/examples/Grant'
    get:
      summary: List my tokens
      description: In the order of their ids, and without the tokens themselves.
      tags:
      - sessions
      operationId: list_tokens
      parameters:
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/after_as_in_list_tokens'
      - $ref: '#/components/parameters/wait'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TokenPage'
              examples:
                default:
                  $ref: '#/components/examples/TokenPage'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrSuspended'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: account
      x-watchable: true
  /v1/me/tokens/{token_id}:
    parameters:
    - in: path
      name: token_id
      required: true
      schema:
        type: string
        minLength: 1
      description: Its id.
    patch:
      summary: Name a token
      description: The id `current` stands for the token of this request.
      tags:
      - sessions
      operationId: rename_token
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: account
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Rename'
            examples:
              default:
                $ref: '#/components/examples/Rename'
    delete:
      summary: Revoke a token
      description: 'Its streams end, its link codes stop working, and its push subscriptions are deleted. So are the webhooks
        and shares

        that it made, if its scope is `play`.

        The id `current` signs out, with any scope; another token needs the scope `account`.'
      tags:
      - sessions
      operationId: revoke_token
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - oauth:
        - read
      responses:
        '204':
          description: No Content
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: read
  /v1/me/events:
    get:
      summary: Read my feed
      description: 'An item for every change to the account''s list of games, whoever made it, and for news of its clubs,
        its

        tournaments and itself. Oldest first.'
      tags:
      - news
      operationId: list_my_events
      parameters:
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/after_as_in_list_my_events'
      - $ref: '#/components/parameters/include_as_in_list_my_events'
      - in: query
        name: wait
        description: Holds the request for up to this many seconds, until there is an item.
        schema:
          type: integer
          minimum: 0
          maximum: 300
        required: false
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      security:
      - token: []
      - oauth:
        - read
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FeedPage'
              examples:
                default:
                  $ref: '#/components/examples/FeedPage'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Suspended'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: read
  /v1/me/stream:
    get:
      summary: Follow my feed
      description: 'The feed as server-sent events: `id` is `seq`, and `data` a `FeedItem`. Begin at the `feed_seq` of

        `GET /v1/me/games` to miss nothing.'
      tags:
      - news
      operationId: stream_my_events
      parameters:
      - $ref: '#/components/parameters/after_as_in_list_my_events'
      - $ref: '#/components/parameters/include_as_in_list_my_events'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/Last-Event-ID'
      security:
      - token: []
      - oauth:
        - read
      responses:
        '200':
          description: OK
          content:
            text/event-stream:
              schema:
                type: string
                contentMediaType: text/event-stream
                contentSchema:
                  type: array
                  items:
                    $ref: '#/components/schemas/FeedItem'
              example: 'id: 2

                data: {"seq": 2, "time": "2027-01-15T08:00:00.000Z", "account": "7hq2m5x9c4kd8w1rb6tz", "game": "d9k4t7w2b5xq8m1c6hfr",
                "game_version": 4, "type": "your_turn", "seat": 0, "deadline": null}


                '
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Suspended'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: read
  /v1/watch:
    post:
      summary: Wait until any of several resources changes
      description: 'A conditional long poll of up to 100 resources on one connection. Each is read as its own GET would be,
        with this

        request''s token and language. The response has those that no longer have the `etag` that you sent. Only an

        operation that is marked `x-watchable` can be watched.'
      tags:
      - news
      operationId: watch
      parameters:
      - in: query
        name: wait
        description: Holds the request for up to this many seconds, until one of the resources has changed.
        schema:
          type: integer
          minimum: 0
          maximum: 300
        required: false
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - oauth:
        - read
      - {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Changes'
              examples:
                default:
                  $ref: '#/components/examples/Changes'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Suspended'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Watch'
            examples:
              default:
                $ref: '#/components/examples/Watch'
  /v1/games/{game_id}:
    parameters:
    - $ref: '#/components/parameters/game_id'
    get:
      summary: Read a game
      description: 'Anyone may read a public game, with or without a token. A private one is found only by its players, and
        by the

        members of its club or tournament.'
      tags:
      - games
      operationId: get_game
      parameters:
      - $ref: '#/components/parameters/version'
      - $ref: '#/components/parameters/wait_as_in_get_game'
      - $ref: '#/components/parameters/include'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/share'
      security:
      - token: []
      - oauth:
        - read
      - {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              examples:
                default:
                  $ref: '#/components/examples/Game'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Suspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-watchable: true
  /v1/games/{game_id}/board.txt:
    parameters:
    - $ref: '#/components/parameters/game_id'
    get:
      summary: See the board as text
      description: 'Also says what the others did since the caller''s last turn, whose turn it is, the deadline, any proposal
        or

        reaction, and what may be done: all that a player with `curl` needs.'
      tags:
      - games
      operationId: get_board_text
      parameters:
      - $ref: '#/components/parameters/names'
      - $ref: '#/components/parameters/version'
      - $ref: '#/components/parameters/wait_as_in_get_game'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/share'
      security:
      - token: []
      - oauth:
        - read
      - {}
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
              examples:
                default:
                  $ref: '#/components/examples/text_plain'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Suspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/{game_id}/board.svg:
    parameters:
    - $ref: '#/components/parameters/game_id'
    get:
      summary: See the board as a picture
      description: An SVG that stands alone, with the players and whose turn it is.
      tags:
      - games
      operationId: get_board_picture
      parameters:
      - $ref: '#/components/parameters/version'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/share'
      security:
      - token: []
      - oauth:
        - read
      - {}
      responses:
        '200':
          description: OK
          content:
            image/svg+xml:
              schema:
                type: string
              examples:
                default:
                  $ref: '#/components/examples/image_svg_xml'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Suspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/{game_id}/board.png:
    parameters:
    - $ref: '#/components/parameters/game_id'
    get:
      summary: See the board as a PNG
      description: '`board.svg` for chat apps, which show no SVG.'
      tags:
      - games
      operationId: get_board_png
      parameters:
      - $ref: '#/components/parameters/version'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/share'
      security:
      - token: []
      - oauth:
        - read
      - {}
      responses:
        '200':
          description: OK
          content:
            image/png:
              schema:
                type: string
                format: binary
              examples:
                default:
                  $ref: '#/components/examples/image_png'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Suspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/{game_id}/record:
    parameters:
    - $ref: '#/components/parameters/game_id'
    get:
      summary: Take the game's record
      description: The whole game as one document. Once the game is over, `mucki verify FILE` checks it with no server.
      tags:
      - games
      operationId: get_record
      parameters:
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/share'
      security:
      - token: []
      - oauth:
        - read
      - {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Record'
              examples:
                default:
                  $ref: '#/components/examples/Record'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Suspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/{game_id}/events:
    parameters:
    - $ref: '#/components/parameters/game_id'
    get:
      summary: List a game's events
      description: 'All that happened, oldest first. The list only ever grows, and the game''s `version` is its last `seq`.
        Only a

        restore of the server takes events away. An `after` past the end then gives the last one that was kept, and those

        since.'
      tags:
      - games
      operationId: list_events
      parameters:
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/after_as_in_list_my_events'
      - in: query
        name: include
        description: '`text` gives each event a sentence. `state` gives each event the game as it was after it, and `legal_actions`
          adds them to the `state` of the game''s latest event.'
        schema:
          type: array
          minItems: 1
          items:
            type: string
            enum:
            - text
            - state
            - legal_actions
        required: false
        style: form
        explode: false
      - in: query
        name: wait
        description: Holds the request for up to this many seconds, until there is an event.
        schema:
          type: integer
          minimum: 0
          maximum: 300
        required: false
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/share'
      security:
      - token: []
      - oauth:
        - read
      - {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventPage'
              examples:
                default:
                  $ref: '#/components/examples/EventPage'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Suspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/{game_id}/stream:
    parameters:
    - $ref: '#/components/parameters/game_id'
    get:
      summary: Follow a game
      description: 'Its events as server-sent events: `id` is `seq`, and `data` an `Event`. The stream resumes from `Last-Event-ID`
        or

        `after`, has a comment as a heartbeat every 10 seconds, and closes after `ended`. If it closes sooner, resume.

        With `?include=state,legal_actions,updates`, it is all that a front end needs to draw the game.'
      tags:
      - games
      operationId: stream_events
      parameters:
      - $ref: '#/components/parameters/after_as_in_list_my_events'
      - in: query
        name: include
        description: '`text` gives each event a sentence. `state` gives each event the game as it was after it, and `legal_actions`
          adds them to the `state` of the game''s latest event. With `updates`, the latest event is sent again whenever the
          game changes without a new one, as when a player is renamed or a deadline moves.'
        schema:
          type: array
          minItems: 1
          items:
            type: string
            enum:
            - text
            - state
            - legal_actions
            - updates
        required: false
        style: form
        explode: false
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/Last-Event-ID'
      - $ref: '#/components/parameters/share'
      security:
      - token: []
      - oauth:
        - read
      - {}
      responses:
        '200':
          description: OK
          content:
            text/event-stream:
              schema:
                type: string
                contentMediaType: text/event-stream
                contentSchema:
                  type: array
                  items:
                    $ref: '#/components/schemas/Event'
              example: 'id: 3

                data: {"seq": 3, "time": "2027-01-15T08:00:00.000Z", "type": "started", "starter": 0, "tied": [0], "salt":
                ","}


                '
        '204':
          description: The game is over, and no event is left.
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Suspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/{game_id}/turns:
    parameters:
    - $ref: '#/components/parameters/game_id'
    get:
      summary: List a game's turns
      description: 'The same events, grouped by turn. `limit` counts turns. A turn that `after` falls into has only its later
        events.

        After a take-back, an earlier turn may come again. `undone` marks the events that no longer count.'
      tags:
      - games
      operationId: list_turns
      parameters:
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/after_as_in_list_my_events'
      - in: query
        name: include
        description: '`text` gives each event a sentence.'
        schema:
          type: array
          minItems: 1
          items:
            type: string
            enum:
            - text
        required: false
        style: form
        explode: false
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/share'
      security:
      - token: []
      - oauth:
        - read
      - {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TurnPage'
              examples:
                default:
                  $ref: '#/components/examples/TurnPage'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Suspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/me/games:
    get:
      summary: List my games
      description: 'Newest first and each whole, so that one call draws a home page. The `ETag` changes only with the games:
        an

        older `feed_seq` is as good as a newer one.'
      tags:
      - games
      operationId: list_my_games
      parameters:
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/include'
      - $ref: '#/components/parameters/after'
      - $ref: '#/components/parameters/status'
      - in: query
        name: my_turn
        description: If true, the games that wait for the caller's move, the nearest deadline first. `limit` is then ignored,
          so there is a `next` only past about 1 MiB.
        schema:
          type: boolean
        required: false
      - in: query
        name: ended
        description: If true, the games that are over, the latest to end first. Pairings that never began are left out.
        schema:
          type: boolean
        required: false
      - $ref: '#/components/parameters/wait'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      security:
      - token: []
      - oauth:
        - read
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MyGamePage'
              examples:
                default:
                  $ref: '#/components/examples/MyGamePage'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Suspended'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: read
      x-watchable: true
  /v1/me/records:
    get:
      summary: Download my finished games
      description: 'As NDJSON: one `Record` on each line, in the order in which the games ended. Aborted games are left out.

        `mucki verify` and `mucki analyse` read such a file.'
      tags:
      - games
      operationId: download_my_records
      parameters:
      - in: query
        name: since
        description: Only the games that ended at this time or later.
        schema:
          type: string
          format: date-time
        required: false
      - in: query
        name: until
        description: Only the games that ended before this time.
        schema:
          type: string
          format: date-time
        required: false
      - in: query
        name: opponent
        description: Only the games in which the account with this id had a seat.
        schema:
          type: string
        required: false
      - in: query
        name: rated
        description: If true, only the rated games. If false, only the others.
        schema:
          type: boolean
        required: false
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - oauth:
        - read
      responses:
        '200':
          description: OK
          content:
            application/x-ndjson:
              schema:
                type: string
                contentMediaType: application/x-ndjson
                contentSchema:
                  type: array
                  items:
                    $ref: '#/components/schemas/Record'
              example: '{"format": "mucki-record", "format_version": 1, "game": {"id": "d9k4t7w2b5xq8m1c6hfr", "status": "finished",
                "end_reason": "resignation", "abort_reason": null, "winner": 0, "version": 8, "invite": null, "created_at":
                "2027-01-15T08:00:00.000Z", "updated_at": "2027-01-15T08:00:00.000Z", "my_seats": [], "my_turn": false, "can_abort":
                false, "can_propose": [], "proposal": null, "last_proposal": null, "reactions": [], "creator": "7hq2m5x9c4kd8w1rb6tz",
                "rematch": null, "rematch_of": null, "tournament": null, "deadline": null, "paused_until": null, "lapses_at":
                null, "visibility": "private", "board": {"name": "garden", "rows": [".F...F.", "...#...", ".......", "..#.#..",
                ".......", ".......", "S.S.S.S"]}, "options": {"variant": "standard", "finish": "first", "late_danger": "hold",
                "max_turns": 1000, "tunnels": {"straight": 3, "curve": 4, "tee": 2, "cross": 1}}, "rules_version": 1, "hints":
                true, "clock": null, "origin": null, "rated": false, "players": [{"seat": 0, "kind": "human", "account": "7hq2m5x9c4kd8w1rb6tz",
                "name": "Ada", "level": null, "bot": false, "invited": null, "invited_name": null, "declined": null, "declined_name":
                null, "colour": "red", "mole": "c1", "rank": 1, "resigned": false, "timed_out": false, "holding_danger": false,
                "rating_change": null}, {"seat": 1, "kind": "human", "account": "p3v8n0f6y2gs5j9ea4dm", "name": "Bo", "level":
                null, "bot": false, "invited": null, "invited_name": null, "declined": null, "declined_name": null, "colour":
                "blue", "mole": null, "rank": 2, "resigned": true, "timed_out": false, "holding_danger": false, "rating_change":
                null}], "starter": 0, "cards": {}, "pile": {"straight": 3, "curve": 4, "tee": 2, "cross": 1, "danger": 2},
                "turn": null, "fairness": {"commitment": "8414cd6b08e92be7f34132d9f8fabaa0cf0f072bab807b434e7ff02efc918a1e",
                "salt": ",", "secret": "5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e"}}, "events": [{"seq":
                1, "time": "2027-01-15T08:00:00.000Z", "type": "created", "visibility": "private", "board": {"name": "garden",
                "rows": [".F...F.", "...#...", ".......", "..#.#..", ".......", ".......", "S.S.S.S"]}, "options": {"variant":
                "standard", "finish": "first", "late_danger": "hold", "max_turns": 1000, "tunnels": {"straight": 3, "curve":
                4, "tee": 2, "cross": 1}}, "rules_version": 1, "hints": true, "clock": null, "commitment": "8414cd6b08e92be7f34132d9f8fabaa0cf0f072bab807b434e7ff02efc918a1e",
                "seats": [{"kind": "human", "colour": "red"}, {"kind": "open", "colour": null}]}, {"seq": 2, "time": "2027-01-15T08:00:00.000Z",
                "type": "joined", "seat": 1, "kind": "human", "colour": "blue"}, {"seq": 3, "time": "2027-01-15T08:00:00.000Z",
                "type": "started", "starter": 0, "tied": [0], "salt": ","}, {"seq": 4, "time": "2027-01-15T08:00:00.000Z",
                "type": "action", "turn": 0, "seat": 1, "action": {"type": "choose_start", "at": "e1"}, "cost": 0, "points_left":
                0, "turn_ended": null}, {"seq": 5, "time": "2027-01-15T08:00:00.000Z", "type": "action", "turn": 0, "seat":
                0, "action": {"type": "choose_start", "at": "c1"}, "cost": 0, "points_left": 0, "turn_ended": "spent"}, {"seq":
                6, "time": "2027-01-15T08:00:00.000Z", "type": "action", "turn": 1, "seat": 0, "action": {"type": "roll"},
                "cost": 0, "points_left": 1, "turn_ended": null, "die": 1}, {"seq": 7, "time": "2027-01-15T08:00:00.000Z",
                "type": "action", "turn": 1, "seat": 1, "action": {"type": "resign", "seat": 1}, "cost": 0, "points_left":
                0, "turn_ended": "resignation", "from": "e1"}, {"seq": 8, "time": "2027-01-15T08:00:00.000Z", "type": "ended",
                "status": "finished", "end_reason": "resignation", "winner": 0, "ranks": [1, 2]}]}

                '
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Suspended'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: read
  /v1/me/invitations:
    get:
      summary: List my invitations
      description: The games that wait for the caller's answer, challenges and rematches, newest first. Join one, or decline
        it.
      tags:
      - games
      operationId: list_my_invitations
      parameters:
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/include'
      - $ref: '#/components/parameters/after'
      - $ref: '#/components/parameters/wait'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      security:
      - token: []
      - oauth:
        - read
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GamePage'
              examples:
                default:
                  $ref: '#/components/examples/GamePage'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Suspended'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: read
      x-watchable: true
  /v1/games:
    get:
      summary: List public games
      description: 'Newest first. `?status=waiting` is the lobby, and `?status=active` has those to watch. By default, both.
        With a

        token, the lobby leaves out the tables of those whom the caller has blocked. It is empty for a pupil, and

        where the operator has turned the lobby off.'
      tags:
      - games
      operationId: list_public_games
      parameters:
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/include'
      - $ref: '#/components/parameters/after'
      - $ref: '#/components/parameters/status'
      - $ref: '#/components/parameters/wait'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      security:
      - token: []
      - oauth:
        - read
      - {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GamePage'
              examples:
                default:
                  $ref: '#/components/examples/GamePage'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Suspended'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-watchable: true
    post:
      summary: Create a game
      description: 'Every field is optional: an empty body gives a private game for you and one friend, who joins with its
        `invite`.

        The game starts as soon as no seat is open. An `invited` seat challenges a player that you know. The game is aborted

        as `lapsed` if they do not answer within 14 days, or if nobody joins for that long. With `from`, the game begins at

        a position of a finished game.'
      tags:
      - seating
      operationId: create_game
      parameters:
      - $ref: '#/components/parameters/include'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/Idempotency-Key'
      security:
      - token: []
      - oauth:
        - play
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              examples:
                default:
                  $ref: '#/components/examples/Game'
          headers:
            Location:
              description: The game's address.
              schema:
                type: string
            Idempotent-Replayed:
              description: '`true` if this key was answered before.'
              schema:
                type: string
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrLobbyClosedOrNotForPupilsOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/GameNotFinishedOrLimitReachedOrNotAvailable'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/IdempotencyKeyReusedOrInvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: play
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGame'
            examples:
              default:
                $ref: '#/components/examples/NewGame'
  /v1/me/results:
    get:
      summary: Count my wins and losses
      description: 'An aborted game counts only if a mole had arrived. A game does not count if the account had every seat,
        or if it

        began at a position.'
      tags:
      - games
      operationId: get_my_results
      parameters:
      - $ref: '#/components/parameters/wait'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      security:
      - token: []
      - oauth:
        - read
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Results'
              examples:
                default:
                  $ref: '#/components/examples/Results'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Suspended'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: read
      x-watchable: true
  /v1/games/{game_id}/legal-actions:
    parameters:
    - $ref: '#/components/parameters/game_id'
    get:
      summary: List the legal actions
      description: Every action that the player on turn may take, `resign` aside, each once and ready to be posted as it is.
      tags:
      - moves
      operationId: get_legal_actions
      parameters:
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/share'
      security:
      - token: []
      - oauth:
        - read
      - {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LegalActions'
              examples:
                default:
                  $ref: '#/components/examples/LegalActions'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Suspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/{game_id}/actions:
    parameters:
    - $ref: '#/components/parameters/game_id'
    post:
      summary: Make a move
      description: 'Takes one action, or a batch of one turn''s actions, of which all or none are played. The answer is sent
        once the

        move is on disk.'
      tags:
      - moves
      operationId: act
      parameters:
      - $ref: '#/components/parameters/include'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/Idempotency-Key'
      security:
      - token: []
      - oauth:
        - play
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MoveResult'
              examples:
                default:
                  $ref: '#/components/examples/MoveResult'
          headers:
            Idempotent-Replayed:
              description: '`true` if this key was answered before.'
              schema:
                type: string
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotAPlayerOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/GameNotActiveOrNotYourTurnOrStaleVersion'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/IdempotencyKeyReusedOrIllegalActionOrInvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: play
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
              - $ref: '#/components/schemas/Action'
              - $ref: '#/components/schemas/Batch'
            examples:
              default:
                $ref: '#/components/examples/Move'
  /v1/games/{game_id}/preview:
    parameters:
    - $ref: '#/components/parameters/game_id'
    post:
      summary: Try a move out
      description: 'Answers as a move would, and stores nothing, so a front end can offer undo and confirm. It takes no `roll`
        or

        `draw`. Its game keeps the stored `version`, and its legal actions are those that can be appended to the batch:

        none once the turn has ended.'
      tags:
      - moves
      operationId: preview
      parameters:
      - $ref: '#/components/parameters/include'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - oauth:
        - read
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Preview'
              examples:
                default:
                  $ref: '#/components/examples/Preview'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/NotAPlayerOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/GameNotActiveOrNotYourTurnOrStaleVersion'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/IllegalActionOrInvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
              - $ref: '#/components/schemas/Action'
              - $ref: '#/components/schemas/Batch'
            examples:
              default:
                $ref: '#/components/examples/Move'
  /v1/games/{game_id}/abort:
    parameters:
    - $ref: '#/components/parameters/game_id'
    post:
      summary: Abort an abandoned game
      description: 'In a game with no clock, after 14 days without a move, for any player but the one on turn and those who
        have

        resigned. The game''s `can_abort` says whether it would be accepted. A rated game is not aborted: the player on turn

        resigns.'
      tags:
      - moves
      operationId: abort_game
      parameters:
      - $ref: '#/components/parameters/include'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - oauth:
        - play
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              examples:
                default:
                  $ref: '#/components/examples/Game'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotAPlayerOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/GameNotActiveOrNotAbandoned'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: play
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Empty'
            examples:
              default:
                $ref: '#/components/examples/Empty'
  /v1/games/{game_id}/proposals:
    parameters:
    - $ref: '#/components/parameters/game_id'
    post:
      summary: Make a proposal
      description: 'It takes effect once all the other people who are still racing have accepted, so at once against house
        bots. It

        ends by itself if the game overtakes it, or after 7 days. The game''s `can_propose` lists the types that it allows.


        `take_back` returns to just after your last roll or draw, until another person has done more than roll. No die or

        card changes. `pause` stops the clock until `until`, and `resume` ends a pause early. `abort` ends the game without

        a result. A rated game allows only `pause` and `resume`, and a tournament game none of them.


        After three proposals in a row that were not accepted, you must wait a day. Each further one doubles the wait.'
      tags:
      - proposals
      operationId: propose
      parameters:
      - $ref: '#/components/parameters/include'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/Idempotency-Key'
      security:
      - token: []
      - oauth:
        - play
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              examples:
                default:
                  $ref: '#/components/examples/Game'
          headers:
            Location:
              description: The game's address.
              schema:
                type: string
            Idempotent-Replayed:
              description: '`true` if this key was answered before.'
              schema:
                type: string
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotAPlayerOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/CannotProposeOrGameNotActiveOrProposalOpenOrProposedTooOften'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/IdempotencyKeyReusedOrInvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: play
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewProposal'
            examples:
              default:
                $ref: '#/components/examples/NewProposal'
  /v1/games/{game_id}/proposals/{proposal_id}/accept:
    parameters:
    - $ref: '#/components/parameters/game_id'
    - $ref: '#/components/parameters/proposal_id'
    post:
      summary: Accept a proposal
      description: If a move has overtaken it, the response is a 409 and nothing changes. Accepting twice is no error.
      tags:
      - proposals
      operationId: accept_proposal
      parameters:
      - $ref: '#/components/parameters/include'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - oauth:
        - play
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              examples:
                default:
                  $ref: '#/components/examples/Game'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotAPlayerOrNotYourPartOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/ProposalEnded'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: play
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Empty'
            examples:
              default:
                $ref: '#/components/examples/Empty'
  /v1/games/{game_id}/proposals/{proposal_id}/decline:
    parameters:
    - $ref: '#/components/parameters/game_id'
    - $ref: '#/components/parameters/proposal_id'
    post:
      summary: Decline a proposal
      description: One refusal ends it for everybody.
      tags:
      - proposals
      operationId: decline_proposal
      parameters:
      - $ref: '#/components/parameters/include'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - oauth:
        - play
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              examples:
                default:
                  $ref: '#/components/examples/Game'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotAPlayerOrNotYourPartOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/ProposalEnded'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: play
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Empty'
            examples:
              default:
                $ref: '#/components/examples/Empty'
  /v1/games/{game_id}/proposals/{proposal_id}:
    parameters:
    - $ref: '#/components/parameters/game_id'
    - $ref: '#/components/parameters/proposal_id'
    delete:
      summary: Withdraw my proposal
      description: It counts as one that was not accepted.
      tags:
      - proposals
      operationId: withdraw_proposal
      parameters:
      - $ref: '#/components/parameters/include'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - oauth:
        - play
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              examples:
                default:
                  $ref: '#/components/examples/Game'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotAPlayerOrNotYourPartOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/ProposalEnded'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: play
  /v1/leaderboard:
    get:
      summary: Read the leaderboard
      description: 'The people who have asked to be listed and whose rating is not provisional, the best first. Somebody whose
        rating

        changes between two pages may be on both, or on neither.'
      tags:
      - opponents
      operationId: get_leaderboard
      parameters:
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/after'
      - $ref: '#/components/parameters/wait'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      security:
      - token: []
      - oauth:
        - read
      - {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Leaderboard'
              examples:
                default:
                  $ref: '#/components/examples/Leaderboard'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Suspended'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-watchable: true
  /v1/clubs:
    post:
      summary: Found a club
      description: The caller is its leader. Others join by its `code`.
      tags:
      - clubs
      operationId: found_club
      parameters:
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/Idempotency-Key'
      security:
      - token: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
              examples:
                default:
                  $ref: '#/components/examples/Club'
          headers:
            Idempotent-Replayed:
              description: '`true` if this key was answered before.'
              schema:
                type: string
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/BadFounderCodeOrInsufficientScopeOrNotForPupilsOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/LimitReached'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/IdempotencyKeyReusedOrInvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: account
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewClub'
            examples:
              default:
                $ref: '#/components/examples/NewClub'
  /v1/clubs/join:
    post:
      summary: Join a club
      description: 'Its members then know the caller, and can watch the games that the caller plays with them. A leader must
        admit the

        caller if the club has pupils, or has removed the caller since its code was last replaced. A repeat changes nothing.'
      tags:
      - clubs
      operationId: join_club
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
              examples:
                default:
                  $ref: '#/components/examples/Club'
        '202':
          description: A leader must admit the caller, who sees nothing of the club until then.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Application'
              examples:
                default:
                  $ref: '#/components/examples/Application'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotForPupilsOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/LimitReached'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: account
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClubCode'
            examples:
              default:
                $ref: '#/components/examples/ClubCode'
  /v1/me/clubs:
    get:
      summary: List my clubs
      description: In the order of their ids.
      tags:
      - clubs
      operationId: list_my_clubs
      parameters:
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/after_as_in_list_tokens'
      - $ref: '#/components/parameters/wait'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      security:
      - token: []
      - oauth:
        - read
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubPage'
              examples:
                default:
                  $ref: '#/components/examples/ClubPage'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Suspended'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: read
      x-watchable: true
  /v1/clubs/{club_id}:
    parameters:
    - $ref: '#/components/parameters/club_id'
    get:
      summary: Read a club
      description: Only its members find it.
      tags:
      - clubs
      operationId: get_club
      parameters:
      - $ref: '#/components/parameters/wait'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      security:
      - token: []
      - oauth:
        - read
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
              examples:
                default:
                  $ref: '#/components/examples/Club'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Suspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: read
      x-watchable: true
    patch:
      summary: Rename a club
      description: For a leader.
      tags:
      - clubs
      operationId: rename_club
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
              examples:
                default:
                  $ref: '#/components/examples/Club'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotALeaderOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: account
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClubName'
            examples:
              default:
                $ref: '#/components/examples/ClubName'
    delete:
      summary: Close a club
      description: For a leader. Its pupils' accounts and its tournaments are deleted, so first release the pupils who should
        stay.
      tags:
      - clubs
      operationId: close_club
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotALeaderOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/RatedGame'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: account
  /v1/clubs/{club_id}/code:
    parameters:
    - $ref: '#/components/parameters/club_id'
    post:
      summary: Replace a club's code
      description: For a leader. The old code stops working. Members and applicants stay.
      tags:
      - clubs
      operationId: replace_club_code
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
              examples:
                default:
                  $ref: '#/components/examples/Club'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotALeaderOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: account
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Empty'
            examples:
              default:
                $ref: '#/components/examples/Empty'
  /v1/clubs/{club_id}/leave:
    parameters:
    - $ref: '#/components/parameters/club_id'
    post:
      summary: Leave a club
      description: The caller withdraws from its tournaments, and resigns the games with its pupils. It also withdraws an
        application.
      tags:
      - clubs
      operationId: leave_club
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotForPupilsOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/LastLeader'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: account
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Empty'
            examples:
              default:
                $ref: '#/components/examples/Empty'
  /v1/clubs/{club_id}/members:
    parameters:
    - $ref: '#/components/parameters/club_id'
    get:
      summary: List a club's members
      description: With its leaders and pupils, in the order of their ids.
      tags:
      - clubs
      operationId: list_members
      parameters:
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/after_as_in_list_tokens'
      - $ref: '#/components/parameters/wait'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MemberPage'
              examples:
                default:
                  $ref: '#/components/examples/MemberPage'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: account
      x-watchable: true
  /v1/clubs/{club_id}/applicants:
    parameters:
    - $ref: '#/components/parameters/club_id'
    get:
      summary: List who waits to be admitted
      description: For a leader, in the order of their ids. Give one a role to admit them, or remove them to say no.
      tags:
      - clubs
      operationId: list_applicants
      parameters:
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/after_as_in_list_tokens'
      - $ref: '#/components/parameters/wait'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MemberPage'
              examples:
                default:
                  $ref: '#/components/examples/MemberPage'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotALeaderOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: account
      x-watchable: true
  /v1/clubs/{club_id}/members/{account}:
    parameters:
    - $ref: '#/components/parameters/club_id'
    - $ref: '#/components/parameters/account'
    put:
      summary: Admit an applicant, or change a member's role
      description: For a leader. Every leader may do all that the founder may, and looks after the pupils.
      tags:
      - clubs
      operationId: give_role
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotALeaderOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/LastLeaderOrLimitReachedOrStillAPupil'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: account
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRole'
            examples:
              default:
                $ref: '#/components/examples/NewRole'
    delete:
      summary: Remove a member, or refuse an applicant
      description: For a leader. It is as if they had left, and with the same code they need admitting.
      tags:
      - clubs
      operationId: remove_member
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotALeaderOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/LastLeaderOrRatedGameOrStillAPupil'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: account
  /v1/clubs/{club_id}/games:
    parameters:
    - $ref: '#/components/parameters/club_id'
    get:
      summary: List a club's games
      description: 'Newest first: those that began among its members, and those of a pupil against house bots. Every member
        can watch

        them. One without a pupil is taken out when one of its players leaves the club.'
      tags:
      - clubs
      operationId: list_club_games
      parameters:
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/include'
      - $ref: '#/components/parameters/after'
      - $ref: '#/components/parameters/status'
      - $ref: '#/components/parameters/wait'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      security:
      - token: []
      - oauth:
        - read
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GamePage'
              examples:
                default:
                  $ref: '#/components/examples/GamePage'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Suspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: read
      x-watchable: true
  /v1/me/opponents:
    get:
      summary: List my opponents
      description: Each with the caller's score against them, the latest first.
      tags:
      - opponents
      operationId: list_opponents
      parameters:
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/after'
      - $ref: '#/components/parameters/wait'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      security:
      - token: []
      - oauth:
        - read
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OpponentPage'
              examples:
                default:
                  $ref: '#/components/examples/OpponentPage'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Suspended'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: read
      x-watchable: true
  /v1/players/{account}:
    parameters:
    - $ref: '#/components/parameters/account_as_in_get_profile'
    get:
      summary: Read a profile
      description: 'Of oneself, an opponent, a player of one''s running game, a member of one''s club, a listed account or
        a bot account.

        No other is found, and a pupil only by the members of their club.'
      tags:
      - opponents
      operationId: get_profile
      parameters:
      - $ref: '#/components/parameters/wait'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      security:
      - token: []
      - oauth:
        - read
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
              examples:
                default:
                  $ref: '#/components/examples/Profile'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Suspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: read
      x-watchable: true
  /v1/players/{account}/ratings:
    parameters:
    - $ref: '#/components/parameters/account_as_in_get_profile'
    get:
      summary: List a player's rating over time
      description: After each rated game, the newest first.
      tags:
      - opponents
      operationId: list_past_ratings
      parameters:
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/after_as_in_list_past_ratings'
      - $ref: '#/components/parameters/wait'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      security:
      - token: []
      - oauth:
        - read
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RatingHistory'
              examples:
                default:
                  $ref: '#/components/examples/RatingHistory'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Suspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: read
      x-watchable: true
  /v1/bots:
    get:
      summary: List the bot accounts that are online
      description: Those that follow their feed by a stream or a long poll, or did in the last 15 seconds, in the order of
        their ids.
      tags:
      - opponents
      operationId: list_bots
      parameters:
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/after_as_in_list_tokens'
      - $ref: '#/components/parameters/wait'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      security:
      - token: []
      - oauth:
        - read
      - {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BotPage'
              examples:
                default:
                  $ref: '#/components/examples/BotPage'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Suspended'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-watchable: true
  /v1/me/blocks:
    get:
      summary: List whom I have blocked
      description: In the order of their ids.
      tags:
      - opponents
      operationId: list_blocks
      parameters:
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/after_as_in_list_tokens'
      - $ref: '#/components/parameters/wait'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      security:
      - token: []
      - oauth:
        - read
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlockPage'
              examples:
                default:
                  $ref: '#/components/examples/BlockPage'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Suspended'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: read
      x-watchable: true
  /v1/me/blocks/{account}:
    parameters:
    - $ref: '#/components/parameters/account_as_in_get_profile'
    put:
      summary: Block a player
      description: 'The two are never seated together anew, and no reaction or invitation passes between them. They are parted
        at a

        table that waits, and a game that has begun goes on. The other is not told. The answer is the same whether or not
        an

        account has that id.'
      tags:
      - opponents
      operationId: block_player
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - oauth:
        - play
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/LimitReached'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: play
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Empty'
            examples:
              default:
                $ref: '#/components/examples/Empty'
    delete:
      summary: Unblock a player
      description: It is no error if they were not blocked. An app can block for a person, but cannot lift a block.
      tags:
      - opponents
      operationId: unblock_player
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: account
  /v1/me/recovery-code:
    post:
      summary: Replace my recovery code
      description: 'The old code stops working. So do the codes in sign-in mails that have been sent. Devices and apps stay
        signed

        in, unless you send `sign_out_others`. If the response is lost, repeat the request: the latest code is valid.'
      tags:
      - accounts
      operationId: replace_recovery_code
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RecoveryCode'
              examples:
                default:
                  $ref: '#/components/examples/RecoveryCode'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotForPupilsOrSuspended'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: account
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRecoveryCode'
            examples:
              default:
                $ref: '#/components/examples/NewRecoveryCode'
  /v1/games/{game_id}/reactions:
    parameters:
    - $ref: '#/components/parameters/game_id'
    post:
      summary: Send a reaction
      description: 'Children play here, so there is no free chat. It goes to the players'' feeds and the game''s `reactions`,
        and does

        not change `version`.'
      tags:
      - reactions
      operationId: react
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - oauth:
        - play
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotAPlayerOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: play
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewReaction'
            examples:
              default:
                $ref: '#/components/examples/NewReaction'
  /v1/boards:
    get:
      summary: List the built-in boards
      description: A built-in board never changes under its name.
      tags:
      - seating
      operationId: list_boards
      parameters:
      - $ref: '#/components/parameters/limit'
      - in: query
        name: after
        description: The `next` of the page before.
        schema:
          type: string
          enum:
          - garden
          - crossroads
          - orchard
        required: false
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      security:
      - token: []
      - oauth:
        - read
      - {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BoardPage'
              examples:
                default:
                  $ref: '#/components/examples/BoardPage'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Suspended'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/boards/check:
    post:
      summary: Check a custom board
      description: 'For an editor: judges a board and its tunnel cards as creating a game would, and stores nothing.'
      tags:
      - seating
      operationId: check_board
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - oauth:
        - read
      - {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BoardVerdict'
              examples:
                default:
                  $ref: '#/components/examples/BoardVerdict'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Suspended'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BoardDraft'
            examples:
              default:
                $ref: '#/components/examples/BoardDraft'
  /v1/invites/{code}:
    parameters:
    - $ref: '#/components/parameters/code'
    get:
      summary: Look up an invite
      description: 'Shows the waiting game, so the code is all that a friend needs. Case and dashes do not matter. A game
        with a

        pupil is found only by the members of their club.'
      tags:
      - seating
      operationId: get_invite
      parameters:
      - $ref: '#/components/parameters/include'
      - $ref: '#/components/parameters/wait'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      security:
      - token: []
      - oauth:
        - read
      - {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              examples:
                default:
                  $ref: '#/components/examples/Game'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Suspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-watchable: true
  /v1/invites/{code}/join:
    parameters:
    - $ref: '#/components/parameters/code'
    post:
      summary: Join a game by its invite
      description: The same as joining it by its id, for a friend who has only the invite.
      tags:
      - seating
      operationId: join_by_invite
      parameters:
      - $ref: '#/components/parameters/include'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/Idempotency-Key'
      security:
      - token: []
      - oauth:
        - play
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              examples:
                default:
                  $ref: '#/components/examples/Game'
          headers:
            Idempotent-Replayed:
              description: '`true` if this key was answered before.'
              schema:
                type: string
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotForPupilsOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/AlreadyJoinedOrColourTakenOrGameFullOrGameNotWaitingOrLimitReachedOrRatedGame'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/IdempotencyKeyReusedOrInvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: play
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinByInvite'
            examples:
              default:
                $ref: '#/components/examples/JoinByInvite'
  /v1/games/{game_id}/join:
    parameters:
    - $ref: '#/components/parameters/game_id'
    post:
      summary: Join a game
      description: 'Takes the seat that is kept for the caller, or else the first open one. Only `invite` is needed, and only
        for a

        private game to which the caller is not invited.'
      tags:
      - seating
      operationId: join_game
      parameters:
      - $ref: '#/components/parameters/include'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/Idempotency-Key'
      security:
      - token: []
      - oauth:
        - play
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              examples:
                default:
                  $ref: '#/components/examples/Game'
          headers:
            Idempotent-Replayed:
              description: '`true` if this key was answered before.'
              schema:
                type: string
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/BadInviteOrInsufficientScopeOrNotForPupilsOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/AlreadyJoinedOrColourTakenOrGameFullOrGameNotWaitingOrLimitReachedOrRatedGame'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/IdempotencyKeyReusedOrInvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: play
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Join'
            examples:
              default:
                $ref: '#/components/examples/Join'
  /v1/games/{game_id}/rematch:
    parameters:
    - $ref: '#/components/parameters/game_id'
    post:
      summary: Play again
      description: 'Creates a game for the same table, and invites the others, as a challenge does. They join it, or make
        this call too.

        The seat after the previous starter''s starts. Asking again invites anew whoever has declined. If the

        rematch has been played already, the call goes on to the rematch after that one. The rematch of a game with an

        `origin` begins at the same position.'
      tags:
      - seating
      operationId: rematch
      parameters:
      - $ref: '#/components/parameters/include'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/Idempotency-Key'
      security:
      - token: []
      - oauth:
        - play
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              examples:
                default:
                  $ref: '#/components/examples/Game'
          headers:
            Location:
              description: The game's address.
              schema:
                type: string
            Idempotent-Replayed:
              description: '`true` if this key was answered before.'
              schema:
                type: string
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotAPlayerOrNotForPupilsOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/GameFullOrGameNotOverOrLimitReachedOrNotAvailable'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/IdempotencyKeyReusedOrInvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: play
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeatWishes'
            examples:
              default:
                $ref: '#/components/examples/SeatWishes'
  /v1/games/{game_id}/leave:
    parameters:
    - $ref: '#/components/parameters/game_id'
    post:
      summary: Leave a waiting game
      description: 'All your seats become open. If you created it, the next person takes it over; with nobody left it is cancelled.

        It also declines an invitation.'
      tags:
      - hosting
      operationId: leave_game
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - oauth:
        - play
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotAPlayerOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/GameNotWaiting'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: play
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Empty'
            examples:
              default:
                $ref: '#/components/examples/Empty'
  /v1/games/{game_id}/decline:
    parameters:
    - $ref: '#/components/parameters/game_id'
    post:
      summary: Decline an invitation
      description: The table is told. If nobody else is still invited, the game is aborted as `declined`.
      tags:
      - hosting
      operationId: decline_game
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - oauth:
        - play
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotAPlayerOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/GameNotWaiting'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: play
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Empty'
            examples:
              default:
                $ref: '#/components/examples/Empty'
  /v1/games/{game_id}/remove:
    parameters:
    - $ref: '#/components/parameters/game_id'
    post:
      summary: Remove somebody from a waiting game
      description: For its creator. All that player's seats become open, also kept ones, and they cannot come back to this
        game.
      tags:
      - hosting
      operationId: remove_player
      parameters:
      - $ref: '#/components/parameters/include'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - oauth:
        - play
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              examples:
                default:
                  $ref: '#/components/examples/Game'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotTheCreatorOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/GameNotWaitingOrNotAtTable'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: play
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Removal'
            examples:
              default:
                $ref: '#/components/examples/Removal'
  /v1/games/{game_id}/cancel:
    parameters:
    - $ref: '#/components/parameters/game_id'
    post:
      summary: Cancel a waiting game
      description: For its creator. The game is aborted, which also withdraws its invitations.
      tags:
      - hosting
      operationId: cancel_game
      parameters:
      - $ref: '#/components/parameters/include'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - oauth:
        - play
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              examples:
                default:
                  $ref: '#/components/examples/Game'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotTheCreatorOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/GameNotWaiting'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: play
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Empty'
            examples:
              default:
                $ref: '#/components/examples/Empty'
  /v1/games/{game_id}/invite:
    parameters:
    - $ref: '#/components/parameters/game_id'
    post:
      summary: Replace the invite
      description: For the creator of a waiting game. The old invite stops working. A game from pairing has none.
      tags:
      - hosting
      operationId: replace_invite
      parameters:
      - $ref: '#/components/parameters/include'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - oauth:
        - play
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              examples:
                default:
                  $ref: '#/components/examples/Game'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotTheCreatorOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/GameNotWaitingOrPairedGame'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: play
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Empty'
            examples:
              default:
                $ref: '#/components/examples/Empty'
  /v1/games/{game_id}/bots:
    parameters:
    - $ref: '#/components/parameters/game_id'
    post:
      summary: Give an open seat to a bot
      description: For the creator of a waiting game. It may also be a seat that was kept for somebody.
      tags:
      - hosting
      operationId: add_bot
      parameters:
      - $ref: '#/components/parameters/include'
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - oauth:
        - play
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              examples:
                default:
                  $ref: '#/components/examples/Game'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotTheCreatorOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/ColourTakenOrGameFullOrGameNotWaitingOrLimitReachedOrRatedGame'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: play
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewBot'
            examples:
              default:
                $ref: '#/components/examples/NewBot'
  /v1/pairings:
    post:
      summary: Play someone
      description: 'Joins the oldest waiting pairing with the same terms, or else starts one. The game is private, has no
        invite and is

        not in the lobby. Asking again while it waits gives the same game. A game with an hour or less per turn is offered

        only while its creator is here: they hold a stream or a long poll, or have read the game or asked again in the last

        30 seconds. A pairing lapses if nobody joins it or asks for it again for 14 days. One that never began is removed
        30

        days after its end.'
      tags:
      - seating
      operationId: pair
      parameters:
      - $ref: '#/components/parameters/include'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/Idempotency-Key'
      security:
      - token: []
      - oauth:
        - play
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              examples:
                default:
                  $ref: '#/components/examples/Game'
          headers:
            Idempotent-Replayed:
              description: '`true` if this key was answered before.'
              schema:
                type: string
        '200':
          description: The caller has joined a game, or was waiting in it already.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              examples:
                default:
                  $ref: '#/components/examples/Game'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrLobbyClosedOrNotForPupilsOrSuspended'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/GameFullOrLimitReached'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/IdempotencyKeyReusedOrInvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: play
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Pairing'
            examples:
              default:
                $ref: '#/components/examples/Pairing'
  /v1/me/vacation:
    put:
      summary: Go on vacation
      description: 'Stops the account''s clock in all its games with a day or more per turn. Each seat has 14 days, which
        run down for

        as long as the vacation lasts. It is refused if the account has such games, and none has any time left.

        To change the end of a running vacation, send this again with `until`.'
      tags:
      - accounts
      operationId: start_vacation
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - oauth:
        - play
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Vacation'
              examples:
                default:
                  $ref: '#/components/examples/Vacation'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrSuspended'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/NoVacationLeft'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: play
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewVacation'
            examples:
              default:
                $ref: '#/components/examples/NewVacation'
    delete:
      summary: Come back from vacation
      description: The clocks go on with the time that they had left, and unused days are kept.
      tags:
      - accounts
      operationId: end_vacation
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - oauth:
        - play
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Vacation'
              examples:
                default:
                  $ref: '#/components/examples/Vacation'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrSuspended'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: play
  /v1/games/{game_id}/hint:
    parameters:
    - $ref: '#/components/parameters/game_id'
    get:
      summary: Ask for a hint
      description: 'What a bot would do in your place, up to the next die or card. Post it as it is to follow it. Once a game
        is

        finished, `version` asks about any moment of it, also if it was played without hints.'
      tags:
      - moves
      operationId: get_hint
      parameters:
      - in: query
        name: version
        description: 'In a finished game: the hint for whoever was on turn after this event.'
        schema:
          type: integer
          minimum: 1
          maximum: 2147483647
        required: false
      - in: query
        name: level
        description: The bot that is asked. The coach agrees with `master`.
        schema:
          type: string
          default: master
          enum:
          - easy
          - normal
          - hard
          - master
        required: false
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      security:
      - token: []
      - oauth:
        - read
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hint'
              examples:
                default:
                  $ref: '#/components/examples/Hint'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/HintsOffOrNotAPlayerOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/GameNotActiveOrGameNotFinishedOrNotYourTurn'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: read
  /v1/games/{game_id}/analysis:
    parameters:
    - $ref: '#/components/parameters/game_id'
    get:
      summary: Have a finished game analysed
      description: 'Each seat''s chance to win after every turn, and how much of it was luck and how much skill. The first
        request

        starts the work, of which a caller may start 10 in five minutes. The result is stored.'
      tags:
      - analysis
      operationId: get_analysis
      parameters:
      - $ref: '#/components/parameters/wait'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/share'
      security:
      - token: []
      - oauth:
        - read
      - {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Analysis'
              examples:
                default:
                  $ref: '#/components/examples/Analysis'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '202':
          description: It is being worked out. Ask again after the seconds in `Retry-After`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AnalysisUnderWay'
              examples:
                default:
                  $ref: '#/components/examples/AnalysisUnderWay'
        '304':
          $ref: '#/components/responses/NotModified'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Suspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/GameNotFinished'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-watchable: true
  /v1/lessons:
    get:
      summary: List the lessons
      description: In the order in which they are best taken.
      tags:
      - lessons
      operationId: list_lessons
      parameters:
      - $ref: '#/components/parameters/limit'
      - in: query
        name: after
        description: The `next` of the page before.
        schema:
          type: string
          enum:
          - dig
          - turn
          - move
          - under
          - danger
        required: false
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      security:
      - token: []
      - oauth:
        - read
      - {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LessonPage'
              examples:
                default:
                  $ref: '#/components/examples/LessonPage'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Suspended'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/lessons/{lesson_id}/attempt:
    parameters:
    - in: path
      name: lesson_id
      required: true
      schema:
        type: string
        minLength: 1
      description: The lesson's id.
    post:
      summary: Try a lesson
      description: 'Plays the actions from the lesson''s position, and stores nothing. Send none to begin, and one more each
        time. The

        die and the card are always the same.'
      tags:
      - lessons
      operationId: attempt_lesson
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - oauth:
        - read
      - {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LessonState'
              examples:
                default:
                  $ref: '#/components/examples/LessonState'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Suspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/IllegalActionOrInvalidRequestOrNotInLesson'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Attempt'
            examples:
              default:
                $ref: '#/components/examples/Attempt'
  /v1/games/{game_id}/play:
    parameters:
    - $ref: '#/components/parameters/game_id'
    post:
      summary: Play in words
      description: 'The moves are `start c1`, `roll`, `draw`, `lay c2 NS`, `turn c2 EW`, `move c2 c4 NS`, `run c2`, `under
        c4` and

        `resign`, in any case, and as short as fits only one legal move. Commas, semicolons and line ends separate them, and

        all or none are played. `roll` and `draw` may only come last. The response tells what happened, and has `board.txt`

        after an empty line. A 422 says what could be typed.


        `hint`, `board` and `help` change nothing. `undo`, `pause 7` (days), `resume` and `abort` make a proposal, and

        `accept`, `decline` and `withdraw` answer the open one.'
      tags:
      - moves
      operationId: play_in_words
      parameters:
      - $ref: '#/components/parameters/names'
      - in: query
        name: version
        description: 'The game''s version as the player saw it. If the game has moved on: 409.'
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: preview
        description: If true, shows what the moves would do, and stores nothing.
        schema:
          type: boolean
        required: false
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/Idempotency-Key'
      security:
      - token: []
      - oauth:
        - play
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
              examples:
                default:
                  $ref: '#/components/examples/text_plain'
          headers:
            Idempotent-Replayed:
              description: '`true` if this key was answered before.'
              schema:
                type: string
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/HintsOffOrInsufficientScopeOrNotAPlayerOrNotYourPartOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/CannotProposeOrGameNotActiveOrNotYourTurnOrProposalEndedOrProposalOpenOrProposedTooOftenOrStaleVersion'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/IdempotencyKeyReusedOrIllegalActionOrInvalidRequestOrUnclearMove'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: play
      requestBody:
        required: true
        content:
          text/plain; charset=utf-8:
            schema:
              type: string
            example: lay c2 NS, run c2
          application/json:
            schema:
              $ref: '#/components/schemas/TypedMove'
            examples:
              default:
                $ref: '#/components/examples/TypedMove'
  /v1/rules:
    get:
      summary: Read the rules
      description: The rules of the game and the notation for moves, as Markdown in the caller's language.
      tags:
      - guides
      operationId: get_rules
      parameters:
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      security: []
      responses:
        '200':
          description: OK
          content:
            text/markdown:
              schema:
                type: string
              examples:
                default:
                  $ref: '#/components/examples/get_rules'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
  /llms.txt:
    get:
      summary: Read the guide for AI assistants
      description: Tells an assistant how to play a game with four calls. It is in English, and follows llmstxt.org.
      tags:
      - guides
      operationId: get_llms_txt
      parameters:
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      security: []
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
              examples:
                default:
                  $ref: '#/components/examples/get_llms_txt'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/me/email:
    put:
      summary: Set my e-mail address
      description: 'It gets a mail with a link, and nothing else until that link has confirmed it. From then on it gets notices,
        and can

        sign in to the account. Setting the same address again sends the link once more, unless it already does both.

        In an hour, an account may set 5 new addresses, and have the link sent again 10 times.'
      tags:
      - mail
      operationId: set_email
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
              examples:
                default:
                  $ref: '#/components/examples/Account'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotForPupilsOrSuspended'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/MailOff'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: account
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewEmail'
            examples:
              default:
                $ref: '#/components/examples/NewEmail'
    delete:
      summary: Remove my e-mail address
      description: No more mail is sent, and the address can no longer sign in.
      tags:
      - mail
      operationId: remove_email
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrSuspended'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: account
  /v1/sign-in-mails:
    post:
      summary: Ask for a sign-in mail
      description: 'Each account that has confirmed the address for signing in gets a mail with a `mail_code` for `POST /v1/sessions`.

        It works once, for 15 minutes. The response is the same whether or not the address is known. An inbox gets mail for

        5 such requests an hour, and for one an hour once it has had 10 in a day. Further requests send nothing.'
      tags:
      - mail
      operationId: send_sign_in_mail
      parameters:
      - $ref: '#/components/parameters/lang'
      security: []
      responses:
        '202':
          description: Accepted
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignInMail'
              examples:
                default:
                  $ref: '#/components/examples/SignInMail'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewEmail'
            examples:
              default:
                $ref: '#/components/examples/NewEmail'
  /v1/email/{mail_id}/confirm:
    parameters:
    - $ref: '#/components/parameters/mail_id'
    get:
      summary: Open the link that confirms an address
      description: Only shows a button, as mail scanners open links too.
      tags:
      - mail
      operationId: show_confirmation
      parameters:
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      security: []
      responses:
        '200':
          description: OK
          content:
            text/html:
              schema:
                type: string
              examples:
                default:
                  $ref: '#/components/examples/text_html'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      summary: Confirm an address
      description: What the button does.
      tags:
      - mail
      operationId: confirm_email
      parameters:
      - $ref: '#/components/parameters/lang'
      security: []
      responses:
        '200':
          description: OK
          content:
            text/html:
              schema:
                type: string
              examples:
                default:
                  $ref: '#/components/examples/text_html'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/email/{mail_id}/unsubscribe:
    parameters:
    - $ref: '#/components/parameters/mail_id'
    get:
      summary: Open the link that unsubscribes
      description: Only shows a button, as mail scanners open links too.
      tags:
      - mail
      operationId: show_unsubscription
      parameters:
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      security: []
      responses:
        '200':
          description: OK
          content:
            text/html:
              schema:
                type: string
              examples:
                default:
                  $ref: '#/components/examples/text_html'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      summary: Unsubscribe
      description: 'Stops the notices. A confirmed address is kept, and can still sign in. Mail programs post here for their
        one-click

        button (RFC 8058). The link of an address that was confirmed goes on working once another has replaced it.'
      tags:
      - mail
      operationId: unsubscribe
      parameters:
      - $ref: '#/components/parameters/lang'
      security: []
      responses:
        '200':
          description: OK
          content:
            text/html:
              schema:
                type: string
              examples:
                default:
                  $ref: '#/components/examples/text_html'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/me/webhooks:
    post:
      summary: Add a webhook
      description: 'From now on each item of the feed, or each of the `types` given, is posted to the URL with its `text`,
        at least once

        and not always in order. One that a token of the scope `play` adds is deleted when that token is revoked.'
      tags:
      - news
      operationId: create_webhook
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - oauth:
        - play
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewWebhook'
              examples:
                default:
                  $ref: '#/components/examples/NewWebhook'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotForPupilsOrSuspended'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/LimitReached'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: play
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WebhookRequest'
            examples:
              default:
                $ref: '#/components/examples/WebhookRequest'
    get:
      summary: List my webhooks
      description: In the order of their ids, and without their secrets. A token of the scope `play` sees only those that
        it made.
      tags:
      - news
      operationId: list_webhooks
      parameters:
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/after_as_in_list_tokens'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      security:
      - token: []
      - oauth:
        - play
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookPage'
              examples:
                default:
                  $ref: '#/components/examples/WebhookPage'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrSuspended'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: play
  /v1/me/webhooks/{webhook_id}:
    parameters:
    - $ref: '#/components/parameters/webhook_id'
    delete:
      summary: Delete a webhook
      description: Deliveries that are still pending are dropped.
      tags:
      - news
      operationId: delete_webhook
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - oauth:
        - play
      responses:
        '204':
          description: No Content
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: play
  /v1/me/webhooks/{webhook_id}/deliveries:
    parameters:
    - $ref: '#/components/parameters/webhook_id'
    get:
      summary: See a webhook's recent deliveries
      description: Newest first. They are kept for a week.
      tags:
      - news
      operationId: list_deliveries
      parameters:
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/after_as_in_list_past_ratings'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      security:
      - token: []
      - oauth:
        - play
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeliveryPage'
              examples:
                default:
                  $ref: '#/components/examples/DeliveryPage'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: play
  /v1/push-key:
    get:
      summary: Read the server's key for Web Push
      description: A browser needs it to subscribe. It never changes.
      tags:
      - news
      operationId: get_push_key
      parameters:
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PushKey'
              examples:
                default:
                  $ref: '#/components/examples/PushKey'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/me/push-subscriptions:
    post:
      summary: Subscribe to Web Push
      description: 'The feed''s `your_turn`, `deadline_warning`, `invitation`, `show_up` and `ended` are then pushed, each
        with its

        `text`, unless the account holds a stream or a long poll of that game. An endpoint that the account already has

        keeps its id. A subscription ends when its token is revoked, or its push service answers 404 or 410.'
      tags:
      - news
      operationId: subscribe_to_push
      parameters:
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/Idempotency-Key'
      security:
      - token: []
      - oauth:
        - play
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PushSubscription'
              examples:
                default:
                  $ref: '#/components/examples/PushSubscription'
          headers:
            Idempotent-Replayed:
              description: '`true` if this key was answered before.'
              schema:
                type: string
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotForPupilsOrSuspended'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/LimitReached'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/IdempotencyKeyReusedOrInvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: play
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SubscriptionRequest'
            examples:
              default:
                $ref: '#/components/examples/SubscriptionRequest'
    get:
      summary: List my subscriptions
      description: In the order of their ids, and without their keys. A token of the scope `play` sees only those that it
        made.
      tags:
      - news
      operationId: list_push_subscriptions
      parameters:
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/after_as_in_list_tokens'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      security:
      - token: []
      - oauth:
        - play
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PushSubscriptionPage'
              examples:
                default:
                  $ref: '#/components/examples/PushSubscriptionPage'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrSuspended'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: play
  /v1/me/push-subscriptions/{subscription_id}:
    parameters:
    - in: path
      name: subscription_id
      required: true
      schema:
        type: string
        minLength: 1
      description: Its id.
    delete:
      summary: Delete a subscription
      description: Pushes that are still pending are dropped.
      tags:
      - news
      operationId: delete_push_subscription
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - oauth:
        - play
      responses:
        '204':
          description: No Content
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: play
  /v1/games/{game_id}/shares:
    parameters:
    - $ref: '#/components/parameters/game_id'
    post:
      summary: Share a game
      description: 'Whoever has the code can watch this game, and sees colours in place of names. A repeat of the `Idempotency-Key`
        gets

        a new code, and the first stops working. One that a token of the scope `play` makes is revoked with that token.'
      tags:
      - shares
      operationId: share_game
      parameters:
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/Idempotency-Key'
      security:
      - token: []
      - oauth:
        - play
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewShare'
              examples:
                default:
                  $ref: '#/components/examples/NewShare'
          headers:
            Idempotent-Replayed:
              description: '`true` if this key was answered before.'
              schema:
                type: string
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotAPlayerOrNotForPupilsOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/LimitReached'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/IdempotencyKeyReusedOrInvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: play
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Empty'
            examples:
              default:
                $ref: '#/components/examples/Empty'
    get:
      summary: List a game's shares
      description: Those of all its players, in the order of their ids, and without their codes.
      tags:
      - shares
      operationId: list_shares
      parameters:
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/after_as_in_list_tokens'
      - $ref: '#/components/parameters/wait'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      security:
      - token: []
      - oauth:
        - read
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SharePage'
              examples:
                default:
                  $ref: '#/components/examples/SharePage'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/NotAPlayerOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: read
      x-watchable: true
  /v1/games/{game_id}/shares/{share_id}:
    parameters:
    - $ref: '#/components/parameters/game_id'
    - in: path
      name: share_id
      required: true
      schema:
        type: string
        minLength: 1
      description: Its id.
    delete:
      summary: Revoke a share
      description: Any player who has not resigned from a running game may revoke any. Its streams end.
      tags:
      - shares
      operationId: revoke_share
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - oauth:
        - play
      responses:
        '204':
          description: No Content
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotAPlayerOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: play
  /watch/{game_id}:
    parameters:
    - $ref: '#/components/parameters/game_id'
    get:
      summary: Open a share's link
      description: The web game, for watching. Its Open Graph tags give a chat app a preview with the board as it is now.
      tags:
      - shares
      operationId: watch_game
      parameters:
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/share'
      security: []
      responses:
        '200':
          description: OK
          content:
            text/html:
              schema:
                type: string
              examples:
                default:
                  $ref: '#/components/examples/text_html'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
  /.well-known/oauth-authorization-server:
    get:
      summary: Find the OAuth endpoints
      description: An app needs no registration, and has no secret.
      tags:
      - oauth
      operationId: get_oauth_metadata
      parameters:
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ServerMetadata'
              examples:
                default:
                  $ref: '#/components/examples/ServerMetadata'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
  /oauth/authorize:
    get:
      summary: Ask the person for their consent
      description: 'Send their browser here. It comes back to `redirect_uri` with `state`, `iss`, and `code` or

        `error=access_denied`. Check that `iss` is the metadata''s `issuer`. A faulty request is shown to the person, and

        never redirected.'
      tags:
      - oauth
      operationId: ask_for_consent
      parameters:
      - in: query
        name: client_id
        description: Any name. The app sends the same one for its token.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: true
      - in: query
        name: redirect_uri
        description: https, http on loopback, or the app's own scheme, which is a domain name in reverse. Its origin is what
          the person is shown.
        schema:
          type: string
          minLength: 1
          maxLength: 2000
        required: true
      - in: query
        name: scope
        description: '`read`, which is the default, `play`, or both with a space between them.'
        schema:
          type: string
          minLength: 0
          maxLength: 100
        required: false
      - in: query
        name: state
        description: It comes back as it is.
        schema:
          type:
          - string
          - 'null'
          minLength: 0
          maxLength: 2000
        required: false
      - in: query
        name: code_challenge
        schema:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[A-Za-z0-9_-]{43}$
        required: true
      - in: query
        name: code_challenge_method
        description: '`S256`.'
        schema:
          type: string
          minLength: 1
          maxLength: 10
        required: true
      - in: query
        name: response_type
        schema:
          type: string
          enum:
          - code
        required: false
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      security: []
      responses:
        '200':
          description: OK
          content:
            text/html:
              schema:
                type: string
              examples:
                default:
                  $ref: '#/components/examples/text_html'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/me/authorizations:
    post:
      summary: Let an app in
      description: 'What the consent page calls when the person says yes. A repeat of the `Idempotency-Key` gets a new code,
        and the

        first stops working.'
      tags:
      - oauth
      operationId: authorize_app
      parameters:
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/Idempotency-Key'
      security:
      - token: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Authorized'
              examples:
                default:
                  $ref: '#/components/examples/Authorized'
          headers:
            Idempotent-Replayed:
              description: '`true` if this key was answered before.'
              schema:
                type: string
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotForPupilsOrSuspended'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/IdempotencyKeyReusedOrInvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: account
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AuthorizationRequest'
            examples:
              default:
                $ref: '#/components/examples/AuthorizationRequest'
  /v1/oauth/token:
    post:
      summary: Exchange a code for a token
      description: As in RFC 6749. A code works once, and only with its verifier. Using it again revokes its token.
      tags:
      - oauth
      operationId: exchange_code
      parameters:
      - $ref: '#/components/parameters/lang'
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AccessToken'
              examples:
                default:
                  $ref: '#/components/examples/AccessToken'
        '400':
          description: As in RFC 6749, section 5.2.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TokenError'
              examples:
                default:
                  $ref: '#/components/examples/TokenError'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              $ref: '#/components/schemas/TokenRequest'
            example:
              grant_type: authorization_code
              code: 0123456789abcdef0123456789abcdef0123456789abcdef
              code_verifier: a-random-text-of-43-to-128-characters-that-the-app-made
              client_id: moles
              redirect_uri: https://moles.example.org/
  /v1/tournaments:
    post:
      summary: Create a tournament
      description: It waits for entrants until its organiser starts it. The organiser plays only by joining it too.
      tags:
      - tournaments
      operationId: create_tournament
      parameters:
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/Idempotency-Key'
      security:
      - token: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                default:
                  $ref: '#/components/examples/Tournament'
          headers:
            Idempotent-Replayed:
              description: '`true` if this key was answered before.'
              schema:
                type: string
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotALeaderOrNotForPupilsOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/LimitReachedOrTournamentFull'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/IdempotencyKeyReusedOrInvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: account
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTournament'
            examples:
              default:
                $ref: '#/components/examples/NewTournament'
  /v1/me/tournaments:
    get:
      summary: List my tournaments
      description: Those that the caller has made or entered, newest first.
      tags:
      - tournaments
      operationId: list_my_tournaments
      parameters:
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/after'
      - $ref: '#/components/parameters/status_as_in_list_my_tournaments'
      - $ref: '#/components/parameters/wait'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      security:
      - token: []
      - oauth:
        - read
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentPage'
              examples:
                default:
                  $ref: '#/components/examples/TournamentPage'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Suspended'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: read
      x-watchable: true
  /v1/clubs/{club_id}/tournaments:
    parameters:
    - $ref: '#/components/parameters/club_id'
    get:
      summary: List a club's tournaments
      description: Newest first.
      tags:
      - tournaments
      operationId: list_club_tournaments
      parameters:
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/after'
      - $ref: '#/components/parameters/status_as_in_list_my_tournaments'
      - $ref: '#/components/parameters/wait'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      security:
      - token: []
      - oauth:
        - read
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentPage'
              examples:
                default:
                  $ref: '#/components/examples/TournamentPage'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Suspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: read
      x-watchable: true
  /v1/tournaments/{tournament_id}:
    parameters:
    - $ref: '#/components/parameters/tournament_id'
    get:
      summary: Read a tournament
      description: The members of its club find it. Without a club, its organiser and its entrants do.
      tags:
      - tournaments
      operationId: get_tournament
      parameters:
      - $ref: '#/components/parameters/wait'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      security:
      - token: []
      - oauth:
        - read
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                default:
                  $ref: '#/components/examples/Tournament'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Suspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: read
      x-watchable: true
  /v1/tournaments/{tournament_id}/standings:
    parameters:
    - $ref: '#/components/parameters/tournament_id'
    get:
      summary: List the standings
      description: The best first, as they are after each game. Before the start it lists the entrants.
      tags:
      - tournaments
      operationId: list_standings
      parameters:
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/after'
      - $ref: '#/components/parameters/wait'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      security:
      - token: []
      - oauth:
        - read
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StandingPage'
              examples:
                default:
                  $ref: '#/components/examples/StandingPage'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Suspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: read
      x-watchable: true
  /v1/tournaments/{tournament_id}/standings.csv:
    parameters:
    - $ref: '#/components/parameters/tournament_id'
    get:
      summary: Take the standings for a spreadsheet
      description: 'In French and German it has semicolons and decimal commas. A name that a spreadsheet would take for a
        formula or a

        number gets an apostrophe before it.'
      tags:
      - tournaments
      operationId: get_standings_csv
      parameters:
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      security:
      - token: []
      - oauth:
        - read
      responses:
        '200':
          description: OK
          content:
            text/csv:
              schema:
                type: string
              examples:
                default:
                  $ref: '#/components/examples/text_csv'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Suspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: read
  /v1/tournaments/{tournament_id}/pairings:
    parameters:
    - $ref: '#/components/parameters/tournament_id'
    get:
      summary: List who met whom
      description: By round and board, with the points, and also where no game was played. The standings follow from these.
      tags:
      - tournaments
      operationId: list_pairings
      parameters:
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/after'
      - $ref: '#/components/parameters/round'
      - $ref: '#/components/parameters/wait'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      security:
      - token: []
      - oauth:
        - read
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoundPairingPage'
              examples:
                default:
                  $ref: '#/components/examples/RoundPairingPage'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Suspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: read
      x-watchable: true
  /v1/tournaments/{tournament_id}/games:
    parameters:
    - $ref: '#/components/parameters/tournament_id'
    get:
      summary: List a tournament's games
      description: By round and board. Whoever sees the tournament can watch them.
      tags:
      - tournaments
      operationId: list_tournament_games
      parameters:
      - $ref: '#/components/parameters/include'
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/after'
      - $ref: '#/components/parameters/round'
      - $ref: '#/components/parameters/wait'
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      security:
      - token: []
      - oauth:
        - read
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GamePage'
              examples:
                default:
                  $ref: '#/components/examples/GamePage'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Suspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: read
      x-watchable: true
  /v1/tournaments/{tournament_id}/join:
    parameters:
    - $ref: '#/components/parameters/tournament_id'
    post:
      summary: Enter a tournament
      description: 'Until its start. Whoever sees it then sees the caller''s name and games in it. A repeat changes nothing.
        An

        account that the organiser has removed cannot come back with the same code. In a club, a leader can enter it again.'
      tags:
      - tournaments
      operationId: join_tournament
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - oauth:
        - play
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                default:
                  $ref: '#/components/examples/Tournament'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotForPupilsOrNotTheOrganiserOrRemovedOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/LimitReachedOrTournamentFullOrTournamentNotWaiting'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: play
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Entry'
            examples:
              default:
                $ref: '#/components/examples/Entry'
  /v1/tournaments/{tournament_id}/code:
    parameters:
    - $ref: '#/components/parameters/tournament_id'
    post:
      summary: Replace a tournament's code
      description: For the organiser of a tournament without a club, until its start. The old code stops working. Entrants
        stay.
      tags:
      - tournaments
      operationId: replace_tournament_code
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                default:
                  $ref: '#/components/examples/Tournament'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotTheOrganiserOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/ClubTournamentOrTournamentNotWaiting'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: account
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Empty'
            examples:
              default:
                $ref: '#/components/examples/Empty'
  /v1/tournaments/{tournament_id}/withdraw:
    parameters:
    - $ref: '#/components/parameters/tournament_id'
    post:
      summary: Withdraw from a tournament
      description: 'After the start, a running game is lost, and only the organiser can bring the entrant back. The results
        stay in the

        standings, except in a round robin for an entrant who has played less than half their games.'
      tags:
      - tournaments
      operationId: withdraw_from_tournament
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - oauth:
        - play
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                default:
                  $ref: '#/components/examples/Tournament'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotTheOrganiserOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/RatedGameOrTournamentOver'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: play
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Withdrawal'
            examples:
              default:
                $ref: '#/components/examples/Withdrawal'
  /v1/tournaments/{tournament_id}/start:
    parameters:
    - $ref: '#/components/parameters/tournament_id'
    post:
      summary: Start a tournament
      description: 'For its organiser. The server makes the first round''s games, which count as new games of the caller''s.
        From now on

        `rounds` is the number that will be played, unless entrants leave or a round has nobody present. Whoever neither

        opens their game nor moves is absent, and is withdrawn.'
      tags:
      - tournaments
      operationId: start_tournament
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - oauth:
        - play
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                default:
                  $ref: '#/components/examples/Tournament'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotTheOrganiserOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/TooFewEntrantsOrTournamentNotWaiting'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: play
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Empty'
            examples:
              default:
                $ref: '#/components/examples/Empty'
  /v1/tournaments/{tournament_id}/entrants:
    parameters:
    - $ref: '#/components/parameters/tournament_id'
    post:
      summary: Add a late entrant, or bring one back
      description: 'For the organiser. Only a Swiss takes new entrants after its start. They play from the next round, get
        no bye in

        it, and score 0 for the rounds that they missed. An entrant who was absent in the current round is kept in.

        A repeat changes nothing.'
      tags:
      - tournaments
      operationId: add_entrant
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                default:
                  $ref: '#/components/examples/Tournament'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotTheOrganiserOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/NoRoundLeftOrRatedGameOrTournamentFullOrTournamentNotWaitingOrTournamentOver'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: account
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LateEntry'
            examples:
              default:
                $ref: '#/components/examples/LateEntry'
  /v1/tournaments/{tournament_id}/next-round:
    parameters:
    - $ref: '#/components/parameters/tournament_id'
    post:
      summary: Begin the next round
      description: For the organiser, when the tournament shows `awaits_next_round`. If no round can be paired, it finishes
        instead.
      tags:
      - tournaments
      operationId: begin_next_round
      parameters:
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/Idempotency-Key'
      security:
      - token: []
      - oauth:
        - play
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                default:
                  $ref: '#/components/examples/Tournament'
          headers:
            Idempotent-Replayed:
              description: '`true` if this key was answered before.'
              schema:
                type: string
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotTheOrganiserOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/RoundNotOverOrTournamentNotActiveOrTournamentOverOrTournamentPaused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/IdempotencyKeyReusedOrInvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: play
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Empty'
            examples:
              default:
                $ref: '#/components/examples/Empty'
  /v1/tournaments/{tournament_id}/pause:
    parameters:
    - $ref: '#/components/parameters/tournament_id'
    post:
      summary: Pause a tournament
      description: 'For the organiser. All its clocks stop until `/resume`, and no round begins. Moves are still allowed.
        A repeat

        changes nothing.'
      tags:
      - tournaments
      operationId: pause_tournament
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - oauth:
        - play
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                default:
                  $ref: '#/components/examples/Tournament'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotTheOrganiserOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/RatedGameOrTournamentNotActiveOrTournamentOver'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: play
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Empty'
            examples:
              default:
                $ref: '#/components/examples/Empty'
  /v1/tournaments/{tournament_id}/resume:
    parameters:
    - $ref: '#/components/parameters/tournament_id'
    post:
      summary: Resume a tournament
      description: For the organiser. Each clock goes on with the time that it had left. A repeat changes nothing.
      tags:
      - tournaments
      operationId: resume_tournament
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - oauth:
        - play
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                default:
                  $ref: '#/components/examples/Tournament'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotTheOrganiserOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/TournamentNotActiveOrTournamentOver'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: play
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Empty'
            examples:
              default:
                $ref: '#/components/examples/Empty'
  /v1/tournaments/{tournament_id}/last-round:
    parameters:
    - $ref: '#/components/parameters/tournament_id'
    post:
      summary: Make this round the last
      description: For its organiser, when time runs short. The tournament finishes once this round's games have ended or
        are settled.
      tags:
      - tournaments
      operationId: make_last_round
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - oauth:
        - play
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                default:
                  $ref: '#/components/examples/Tournament'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotTheOrganiserOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/TournamentOver'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: play
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Empty'
            examples:
              default:
                $ref: '#/components/examples/Empty'
  /v1/tournaments/{tournament_id}/abort:
    parameters:
    - $ref: '#/components/parameters/tournament_id'
    post:
      summary: Call a tournament off
      description: 'For its organiser. Its running games are aborted. Finished games keep their points, and this round''s
        bye does

        not count.'
      tags:
      - tournaments
      operationId: abort_tournament
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - oauth:
        - play
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                default:
                  $ref: '#/components/examples/Tournament'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotTheOrganiserOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/RatedGameOrTournamentOver'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: play
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Empty'
            examples:
              default:
                $ref: '#/components/examples/Empty'
  /v1/tournaments/{tournament_id}/games/{game_id}/settle:
    parameters:
    - $ref: '#/components/parameters/tournament_id'
    - in: path
      name: game_id
      required: true
      schema:
        type: string
        minLength: 1
      description: Its id.
    post:
      summary: Settle a game, or correct its result
      description: 'For the organiser. The game counts in the tournament as played, with this result, and neither player is
        absent. A

        running game is aborted as `settled`. For a game that is over, only the points change, even after the tournament''s

        end. Its history, ratings and later pairings stay as they are. An organiser cannot settle a rated game of their own.

        Each request counts as one new game of the caller''s.'
      tags:
      - tournaments
      operationId: settle_game
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - oauth:
        - play
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                default:
                  $ref: '#/components/examples/Tournament'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotTheOrganiserOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/RatedGame'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: play
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Settlement'
            examples:
              default:
                $ref: '#/components/examples/Settlement'
  /v1/clubs/{club_id}/pupils:
    parameters:
    - $ref: '#/components/parameters/club_id'
    post:
      summary: Make pupils
      description: 'For a leader: up to 200, and all or none. Send JSON, a CSV file of up to 256 KiB, or an `.xlsx` or `.ods`
        workbook

        of up to 1 MiB that unpacks to at most 8 MiB. If no choice of sheet, columns and rows is safe, the 422 has the

        table. A child whose name the club has in full is skipped. If only a shortened name matches, the response is 409

        until the row is in `new` or `existing`. No two pupils get the same name.


        Each pupil counts as a sign-up. Where sign-up needs a code, send JSON, such as a preview''s names. A repeat of the

        `Idempotency-Key` gets new codes, and the first stop working.'
      tags:
      - clubs
      operationId: add_pupils
      parameters:
      - in: query
        name: preview
        description: Makes nothing, and responds with the table and the names.
        schema:
          type: boolean
          default: false
        required: false
      - in: query
        name: sheet
        description: The sheet to read, by its place in a preview's `sheets`, from 0.
        schema:
          type: integer
          minimum: 0
          maximum: 50
        required: false
      - in: query
        name: first
        description: The column of the first names, from 0. Send it with `last`.
        schema:
          type: integer
          minimum: 0
          maximum: 199
        required: false
      - in: query
        name: last
        description: The column of the last names, from 0. Send it with `first`.
        schema:
          type: integer
          minimum: 0
          maximum: 199
        required: false
      - in: query
        name: name
        description: The column of the whole names, from 0, in place of `first` and `last`.
        schema:
          type: integer
          minimum: 0
          maximum: 199
        required: false
      - in: query
        name: pupils
        description: The rows that are children, from 0, as in `1,2,5`.
        schema:
          type: string
          pattern: ^(\d{1,4}(,\d{1,4})*)?$
        required: false
      - in: query
        name: new
        description: Rows to make although they match a pupil, or `all`.
        schema:
          type: string
          pattern: ^(\d{1,4}(,\d{1,4})*|all)?$
        required: false
      - in: query
        name: existing
        description: Rows that are the pupil whose shortened name they match. `all` leaves open those that compete for one
          pupil.
        schema:
          type: string
          pattern: ^(\d{1,4}(,\d{1,4})*|all)?$
        required: false
      - in: query
        name: swap
        description: For a list that has the last names first, and does not say so.
        schema:
          type: boolean
          default: false
        required: false
      - in: query
        name: shorten
        description: '`initial` gives Ada L., and `first` Ada. Each keeps what tells two children apart.'
        schema:
          type: string
          default: none
          enum:
          - none
          - initial
          - first
        required: false
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/Idempotency-Key'
      security:
      - token: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Pupils'
              examples:
                default:
                  $ref: '#/components/examples/Pupils'
          headers:
            Idempotent-Replayed:
              description: '`true` if this key was answered before.'
              schema:
                type: string
        '200':
          description: With `preview`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RosterPreview'
              examples:
                default:
                  $ref: '#/components/examples/RosterPreview'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/BadSignupCodeOrInsufficientScopeOrNotALeaderOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/LimitReachedOrPupilsUnclear'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/IdempotencyKeyReusedOrInvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: account
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPupils'
            examples:
              default:
                $ref: '#/components/examples/NewPupils'
          text/csv:
            schema:
              type: string
              format: binary
            example: 'First name;Last name

              Ada;Lovelace

              Bo;Lindgren

              '
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
            schema:
              type: string
              format: binary
          application/vnd.oasis.opendocument.spreadsheet:
            schema:
              type: string
              format: binary
  /v1/clubs/{club_id}/cards:
    parameters:
    - $ref: '#/components/parameters/club_id'
    post:
      summary: Make cards to print
      description: 'For a leader: a link and a QR code for each code that signs one of the club''s pupils in. Any other is
        left out. The

        server keeps no code, so send those that it has just given. A card has no link if that would lead to an address

        such as 127.0.0.1, which works on no other device.'
      tags:
      - clubs
      operationId: make_cards
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PupilCards'
              examples:
                default:
                  $ref: '#/components/examples/PupilCards'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotALeaderOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: account
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CardCodes'
            examples:
              default:
                $ref: '#/components/examples/CardCodes'
  /v1/clubs/{club_id}/pupils/{account}:
    parameters:
    - $ref: '#/components/parameters/club_id'
    - $ref: '#/components/parameters/account'
    patch:
      summary: Rename a pupil
      description: For a leader. No other pupil of the club may have the new name. The old name stays only in a report of
        it.
      tags:
      - clubs
      operationId: rename_pupil
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotALeaderOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/NameTaken'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: account
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PupilName'
            examples:
              default:
                $ref: '#/components/examples/PupilName'
    delete:
      summary: Delete a pupil
      description: 'For a leader. It is as `DELETE /v1/me`: their places in games and tournaments stay, without a name.'
      tags:
      - clubs
      operationId: delete_pupil
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotALeaderOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: account
  /v1/clubs/{club_id}/pupils/{account}/code:
    parameters:
    - $ref: '#/components/parameters/club_id'
    - $ref: '#/components/parameters/account'
    post:
      summary: Give a pupil a new code
      description: For a leader. The old code stops working, and all the pupil's devices are signed out.
      tags:
      - clubs
      operationId: replace_pupil_code
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Pupil'
              examples:
                default:
                  $ref: '#/components/examples/Pupil'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotALeaderOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: account
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Empty'
            examples:
              default:
                $ref: '#/components/examples/Empty'
  /v1/clubs/{club_id}/pupils/{account}/export:
    parameters:
    - $ref: '#/components/parameters/club_id'
    - $ref: '#/components/parameters/account'
    get:
      summary: Export all of a pupil's data
      description: For a leader. It is what the pupil's own export holds. The file is named after the pupil.
      tags:
      - clubs
      operationId: export_pupil
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Export'
              examples:
                default:
                  $ref: '#/components/examples/Export'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotALeaderOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: account
  /v1/clubs/{club_id}/pupils/{account}/release:
    parameters:
    - $ref: '#/components/parameters/club_id'
    - $ref: '#/components/parameters/account'
    post:
      summary: Release a pupil as an ordinary account
      description: For a leader, and for good. It stays a member and keeps its games. Its devices are signed out, and its
        code holds.
      tags:
      - clubs
      operationId: release_pupil
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrNotALeaderOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: account
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Empty'
            examples:
              default:
                $ref: '#/components/examples/Empty'
  /v1/reports:
    post:
      summary: Report a name
      description: 'The server''s operator sees the name, and not who reported it. A repeat counts once. The answer is the
        same whether

        or not an account has that id.'
      tags:
      - opponents
      operationId: report_name
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - oauth:
        - play
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/InsufficientScopeOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/LimitReached'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      x-scope: play
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewReport'
            examples:
              default:
                $ref: '#/components/examples/NewReport'
  /v1/server:
    get:
      summary: Read what this server allows
      description: For a front end, which can leave out what the operator has turned off.
      tags:
      - service
      operationId: get_server
      parameters:
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Server'
              examples:
                default:
                  $ref: '#/components/examples/Server'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
  /healthz:
    get:
      summary: Is the process up?
      description: Answers once it serves, and does not touch the database.
      tags:
      - service
      operationId: check_health
      parameters:
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
              examples:
                default:
                  $ref: '#/components/examples/Health'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
  /readyz:
    get:
      summary: Can it serve games?
      description: 'Answers 503 while the database cannot be written: it is down, read-only, locked or full.'
      tags:
      - service
      operationId: check_readiness
      parameters:
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
              examples:
                default:
                  $ref: '#/components/examples/Health'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
  /metrics:
    get:
      summary: Read the metrics
      description: In Prometheus's text format. They hold counts and times, and nothing about any player.
      tags:
      - service
      operationId: get_metrics
      parameters:
      - $ref: '#/components/parameters/lang'
      - $ref: '#/components/parameters/If-None-Match'
      security: []
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
              examples:
                default:
                  $ref: '#/components/examples/get_metrics'
          headers:
            ETag:
              description: Changes whenever this caller's answer does.
              schema:
                type: string
        '304':
          $ref: '#/components/responses/NotModified'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '503':
          $ref: '#/components/responses/Unavailable'
webhooks:
  feed_item:
    post:
      operationId: receive_feed_item
      summary: An item of the account's feed
      description: Posted at least once, and not always in order. Its `text` is in the account's language.
      security: []
      parameters:
      - name: webhook-id
        in: header
        required: true
        description: The same with every attempt, so that a repeat can be dropped.
        schema:
          type: string
      - name: webhook-timestamp
        in: header
        required: true
        description: Seconds since 1970.
        schema:
          type: string
      - name: webhook-signature
        in: header
        required: true
        description: '`v1,` and the signature, as the Standard Webhooks specification says.'
        schema:
          type: string
      responses:
        2XX:
          description: Received. Anything else, or 10 seconds of silence, brings a retry.
        '410':
          description: Disables the webhook.
        '429':
          description: Pauses all its deliveries, as do 502, 504 and any failure with `Retry-After`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FeedItem'
            example:
              seq: 2
              time: '2027-01-15T08:00:00.000Z'
              account: 7hq2m5x9c4kd8w1rb6tz
              game: d9k4t7w2b5xq8m1c6hfr
              game_version: 4
              type: your_turn
              seat: 0
              deadline: null
components:
  schemas:
    NewAccount:
      type: object
      properties:
        id:
          type: string
          description: The account's id.
        name:
          type: string
          description: The account's name.
        bot:
          type: boolean
          description: It is a bot account.
        pupil_of:
          type:
          - string
          - 'null'
          description: The id of the club that looks after it. Null unless it is a pupil.
        scope:
          type: string
          description: The token's. `read` only reads, `play` also plays and manages its own webhooks and pushes, and `account`
            does all.
          enum:
          - read
          - play
          - account
        token:
          type: string
          description: 'Send it as `Authorization: Bearer TOKEN`. It is shown only once.'
        recovery_code:
          type: string
          description: Signs in on any device. It is shown only once, so write it down.
      required:
      - bot
      - id
      - name
      - pupil_of
      - recovery_code
      - scope
      - token
      additionalProperties: true
    RosterColumns:
      type: object
      properties:
        first:
          type: integer
        last:
          type: integer
        name:
          type: integer
      additionalProperties: true
      description: Either `first` and `last`, or `name`. Each is counted from 0.
    ExistingPupil:
      type: object
      properties:
        name:
          type: string
          description: 'Text that a user wrote: escape it.'
        id:
          type: string
          description: The account's.
      required:
      - id
      - name
      additionalProperties: true
    RosterChild:
      type: object
      properties:
        name:
          type: string
          description: 'Text that a user wrote: escape it.'
        row:
          type: integer
          description: Its place in `rows`, from 0.
        existing:
          type: boolean
          description: The club has this child already, so it is not made.
        matches:
          type: array
          description: The pupils who could be this child. Unless it is `existing`, ask the teacher, and send `new` or `existing`.
          items:
            $ref: '#/components/schemas/ExistingPupil'
      required:
      - existing
      - matches
      - name
      - row
      additionalProperties: true
    Problem:
      type: object
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
          description: What to do about it, in the language that was asked for.
        errors:
          type: object
          description: 'With `invalid_request`: messages by field. Nested fields are named as in `seats.0.age`.'
          additionalProperties:
            type: array
            items:
              type: string
        code:
          type: string
          description: 'Stable. More may come.


            - `malformed_json`: The body is not JSON (400).

            - `unauthenticated`: No valid token or code (401).

            - `bad_founder_code`: The code for founding a club is missing or wrong (403).

            - `bad_invite`: The invite is missing or wrong (403).

            - `bad_signup_code`: The sign-up code is missing or wrong (403).

            - `hints_off`: The game has no hints (403).

            - `insufficient_scope`: The token may not do this (403).

            - `lobby_closed`: The public lobby is turned off (403).

            - `not_a_leader`: Only a leader of the club may do this (403).

            - `not_a_player`: Not your seat (403).

            - `not_for_pupils`: A pupil may not do this (403).

            - `not_the_creator`: Only the creator may do this (403).

            - `not_the_organiser`: Only the tournament''s organiser may do this (403).

            - `not_your_part`: That is for another player to do (403).

            - `removed`: The organiser has removed you (403).

            - `suspended`: The account is suspended (403).

            - `not_found`: Not found (404).

            - `method_not_allowed`: Method not allowed (405).

            - `request_timeout`: The body did not arrive in time (408).

            - `already_joined`: You already have a seat (409).

            - `cannot_propose`: That cannot be proposed in this game now (409).

            - `club_tournament`: A club''s tournament has no code (409).

            - `colour_taken`: That colour is taken (409).

            - `game_full`: No seat is open (409).

            - `game_not_active`: The game is not being played (409).

            - `game_not_finished`: The game is not finished (409).

            - `game_not_over`: The game is not over (409).

            - `game_not_waiting`: The game is past its start (409).

            - `last_leader`: The club would be left without a leader (409).

            - `limit_reached`: The account has as many of these as it may (409).

            - `mail_off`: The server sends no mail (409).

            - `name_taken`: Another pupil has that name (409).

            - `no_round_left`: The tournament has no further round (409).

            - `no_vacation_left`: No game has any vacation left (409).

            - `not_abandoned`: The game has not been abandoned (409).

            - `not_at_table`: That player is not at the table (409).

            - `not_available`: That player cannot be invited (409).

            - `not_your_turn`: It is not your turn (409).

            - `paired_game`: A game from pairing does not allow that (409).

            - `proposal_ended`: The proposal is no longer open (409).

            - `proposal_open`: Another proposal is open (409).

            - `proposed_too_often`: Too many of your proposals were not accepted (409).

            - `pupils_unclear`: Some of these children may be in the club already (409).

            - `rated_game`: A rated game does not allow that (409).

            - `round_not_over`: The round is not over (409).

            - `stale_version`: The game has moved on (409).

            - `still_a_pupil`: That member is a pupil (409).

            - `too_few_entrants`: The tournament has too few entrants (409).

            - `tournament_full`: The tournament is full (409).

            - `tournament_not_active`: The tournament has not started (409).

            - `tournament_not_waiting`: The tournament is past its start (409).

            - `tournament_over`: The tournament is over (409).

            - `tournament_paused`: The tournament is paused (409).

            - `too_large`: The body is too large (413).

            - `range_not_satisfiable`: The file has no such range (416).

            - `idempotency_key_reused`: The key was used for another request (422).

            - `illegal_action`: The action is against the rules (422).

            - `invalid_request`: The request has a wrong shape or value (422).

            - `not_in_lesson`: Not in this lesson (422).

            - `unclear_move`: The text fits no move, or several (422).

            - `rate_limited`: Too many requests (429).

            - `internal_error`: The server has a fault (500).

            - `unavailable`: The service is unavailable (503).'
          x-known-values:
          - malformed_json
          - unauthenticated
          - bad_founder_code
          - bad_invite
          - bad_signup_code
          - hints_off
          - insufficient_scope
          - lobby_closed
          - not_a_leader
          - not_a_player
          - not_for_pupils
          - not_the_creator
          - not_the_organiser
          - not_your_part
          - removed
          - suspended
          - not_found
          - method_not_allowed
          - request_timeout
          - already_joined
          - cannot_propose
          - club_tournament
          - colour_taken
          - game_full
          - game_not_active
          - game_not_finished
          - game_not_over
          - game_not_waiting
          - last_leader
          - limit_reached
          - mail_off
          - name_taken
          - no_round_left
          - no_vacation_left
          - not_abandoned
          - not_at_table
          - not_available
          - not_your_turn
          - paired_game
          - proposal_ended
          - proposal_open
          - proposed_too_often
          - pupils_unclear
          - rated_game
          - round_not_over
          - stale_version
          - still_a_pupil
          - too_few_entrants
          - tournament_full
          - tournament_not_active
          - tournament_not_waiting
          - tournament_over
          - tournament_paused
          - too_large
          - range_not_satisfiable
          - idempotency_key_reused
          - illegal_action
          - invalid_request
          - not_in_lesson
          - unclear_move
          - rate_limited
          - internal_error
          - unavailable
        reason:
          type: string
          description: 'With `illegal_action`: the rule that was broken. More may come.


            - `game_over`: The game is over, so nothing more can be played.

            - `turn_over`: The turn ended with the action before this one. Send the next turn''s actions separately.

            - `unknown_action`: The game has no such action. Take one of the legal actions.

            - `not_racing`: Only a player who is still racing can resign.

            - `must_choose_start`: Put your mole on a free start first.

            - `start_already_chosen`: Your mole already has its start. Roll, dig or run instead.

            - `must_roll`: Roll the die first.

            - `already_rolled`: You have already rolled in this turn. Spend your points.

            - `must_place_tunnel`: Lay the tunnel card that you drew before you do anything else.

            - `must_place_danger`: Lay your danger card before you do anything else.

            - `no_card_drawn`: You have no card to lay. Draw one first.

            - `not_enough_points`: That costs {cost} points and you have {points} left. Choose something cheaper.

            - `off_board`: {cell} is not on this board. Choose a cell that is.

            - `not_a_start`: {cell} is not a start. Choose one of the starting molehills.

            - `start_taken`: Another mole is on {cell}. Choose a free start.

            - `pile_empty`: The pile is empty. Move or turn a card that is on the board instead.

            - `nowhere_to_dig`: No tunnel card could be laid anywhere, so you cannot draw. Turn or move a card first.

            - `cell_not_empty`: {cell} is not empty soil. Choose a cell with no card, rock or molehill.

            - `wrong_shape`: That card is a {shape}. It can lie as {forms}.

            - `not_connected`: A card on {cell} must open towards a start or towards an opening of another tunnel card.

            - `no_tunnel_card`: There is no tunnel card on {cell}. Choose a cell that has one.

            - `no_danger_card`: There is no danger card on {cell}. Choose a cell that has one.

            - `same_form`: The card on {cell} already lies that way. Turning must change it, so a cross never turns.

            - `card_protected`: The card on {cell} was placed in the last turn. It cannot be moved until the next one.

            - `card_under_mole`: A mole stands on {cell}. That card can be turned, but not moved.

            - `not_adjacent`: A mole runs one cell up, down, left or right, and {cell} is not next to yours.

            - `not_in_line`: A mole passes under by going two cells in a straight line, and {cell} is not such a cell.

            - `no_way_out`: The tunnel under your mole does not open towards {cell}. Turn it, or go another way.

            - `no_way_in`: {cell} has no tunnel that opens towards your mole. Dig one first, or go another way.

            - `mole_in_the_way`: Another mole is on {cell}. Go another way, or pass under it for 3 points.

            - `no_mole_to_pass`: There is no racing mole on {cell} to pass under. Run instead.'
          x-known-values:
          - game_over
          - turn_over
          - unknown_action
          - not_racing
          - must_choose_start
          - start_already_chosen
          - must_roll
          - already_rolled
          - must_place_tunnel
          - must_place_danger
          - no_card_drawn
          - not_enough_points
          - off_board
          - not_a_start
          - start_taken
          - pile_empty
          - nowhere_to_dig
          - cell_not_empty
          - wrong_shape
          - not_connected
          - no_tunnel_card
          - no_danger_card
          - same_form
          - card_protected
          - card_under_mole
          - not_adjacent
          - not_in_line
          - no_way_out
          - no_way_in
          - mole_in_the_way
          - no_mole_to_pass
        index:
          type: integer
          description: 'With `illegal_action` in a batch, `unclear_move` and `not_in_lesson`: which one, from 0.'
        outcome:
          type: string
          description: 'With `proposal_ended`: the proposal''s `outcome`.'
        version:
          type: integer
          description: 'With `stale_version`: the game''s version now.'
        game:
          type: string
          description: 'With `not_found` for an invite: the id of its game, which waits no more, if it is the caller''s.'
        rows:
          type: array
          description: If a class list is refused. The table's cells, with its empty rows.
          items:
            type: array
            items:
              type: string
        columns:
          description: If a class list is refused. Where the names are.
          anyOf:
          - $ref: '#/components/schemas/RosterColumns'
          - type: 'null'
        pupil_rows:
          type: array
          description: If a class list is refused. The rows that were taken for children, from 0.
          items:
            type: integer
        sheets:
          type: array
          description: If a class list is refused. The names of a workbook's visible sheets with any text.
          items:
            type: string
        sheet:
          type:
          - integer
          - 'null'
          description: If a class list is refused. The place in `sheets` of the one that was read.
        unclear:
          type: array
          description: 'With `pupils_unclear`: the children who may be in the club already.'
          items:
            $ref: '#/components/schemas/RosterChild'
      required:
      - code
      - detail
      - status
      - title
      - type
      additionalProperties: true
      description: An error, as in RFC 9457.
    SignUp:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
          description: In any script. It need not be unique, and is no house bot's.
        signup_code:
          type:
          - string
          - 'null'
          minLength: 0
          maxLength: 100
          description: Needed where the operator has closed sign-up.
          x-default: null
        language:
          type: string
          description: That of its mails. By default, `"en"`.
          enum:
          - en
          - fr
          - de
          x-default: en
        time_zone:
          type: string
          description: An IANA name, such as `Europe/Paris`. Times in words are given in it. By default, `"UTC"`.
          x-default: UTC
        bot:
          type: boolean
          description: A program plays it. It is marked, is known to all, and stays a bot. By default, `false`.
          x-default: false
      required:
      - name
      additionalProperties: false
    Rating:
      type: object
      properties:
        value:
          type: integer
          description: 1500 at first. Whoever is 400 ahead wins about ten games for each that they lose.
        games:
          type: integer
          description: The rated games that it rests on.
        provisional:
          type: boolean
          description: It has under 20 games, or under 5 different opponents.
      required:
      - games
      - provisional
      - value
      additionalProperties: true
    Account:
      type: object
      properties:
        id:
          type: string
          description: The account's id.
        name:
          type: string
          description: The account's name.
        bot:
          type: boolean
          description: It is a bot account.
        pupil_of:
          type:
          - string
          - 'null'
          description: The id of the club that looks after it. Null unless it is a pupil.
        scope:
          type: string
          description: The token's. `read` only reads, `play` also plays and manages its own webhooks and pushes, and `account`
            does all.
          enum:
          - read
          - play
          - account
        created_at:
          type: string
          format: date-time
          description: When it signed up.
        listed:
          type: boolean
          description: Anybody may see its profile, challenge it, and find it on the leaderboard.
        auto_roll:
          type: boolean
          description: The server rolls for it as soon as its turn begins. Off by default.
        language:
          type: string
          description: That of its mails.
        time_zone:
          type:
          - string
          - 'null'
          description: An IANA name, such as `Europe/Paris`. Times in words are given in it. Shown only to a token with the
            scope `account`.
        recovery_code_check:
          type:
          - string
          - 'null'
          description: The first 8 hex digits of the recovery code's SHA-256, by which a device knows whether the code that
            it shows still holds. Shown only to a token with the scope `account`.
        rating:
          $ref: '#/components/schemas/Rating'
        vacation_until:
          type:
          - string
          - 'null'
          format: date-time
          description: Null unless it is on vacation.
        email:
          type:
          - string
          - 'null'
          description: Shown only to a token with the scope `account`.
        email_confirmed:
          type: boolean
        email_notices:
          type: boolean
          description: The address is confirmed, and has not unsubscribed.
        sign_in_email:
          type:
          - string
          - 'null'
          description: '`email`, if it is confirmed for signing in. Otherwise set it again.'
        email_refused:
          type: boolean
          description: The mail server would not take the last mail. Check the address.
        email_delayed:
          type: boolean
          description: The last attempt to send a mail failed, through no fault of the address.
        email_available:
          type: boolean
          description: Whether this server sends mail.
      required:
      - auto_roll
      - bot
      - created_at
      - email
      - email_available
      - email_confirmed
      - email_delayed
      - email_notices
      - email_refused
      - id
      - language
      - listed
      - name
      - pupil_of
      - rating
      - recovery_code_check
      - scope
      - sign_in_email
      - time_zone
      - vacation_until
      additionalProperties: true
    Token:
      type: object
      properties:
        id:
          type: string
        name:
          type:
          - string
          - 'null'
        scope:
          type: string
          description: '`read` only reads, `play` also plays and manages its own webhooks and pushes, and `account` does all.'
          enum:
          - read
          - play
          - account
        app:
          type:
          - string
          - 'null'
          description: The origin that got it by OAuth. Null for a device or a script.
        created_at:
          type: string
          format: date-time
        current:
          type: boolean
          description: This request came with it.
      required:
      - app
      - created_at
      - current
      - id
      - name
      - scope
      additionalProperties: true
    RecoveryCodeReplacedNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        type:
          type: string
          const: recovery_code_replaced
      required:
      - account
      - seq
      - time
      - type
      additionalProperties: true
      description: The old code has stopped working. It is about no game.
    Board:
      type: object
      properties:
        name:
          type:
          - string
          - 'null'
          description: Null for a custom board.
        rows:
          type: array
          description: 'Top row first: `.` soil, `#` rock, `S` start, `F` finish.'
          items:
            type: string
      required:
      - name
      - rows
      additionalProperties: true
    TunnelMix:
      type: object
      properties:
        straight:
          type: integer
        curve:
          type: integer
        tee:
          type: integer
        cross:
          type: integer
      required:
      - cross
      - curve
      - straight
      - tee
      additionalProperties: true
    Options:
      type: object
      properties:
        variant:
          type: string
          enum:
          - standard
          - junior
          - expert
        finish:
          type: string
          enum:
          - first
          - all
        late_danger:
          type: string
          enum:
          - hold
          - place_now
        max_turns:
          type: integer
        tunnels:
          $ref: '#/components/schemas/TunnelMix'
      required:
      - finish
      - late_danger
      - max_turns
      - tunnels
      - variant
      additionalProperties: true
    Clock:
      type: object
      properties:
        seconds_per_turn:
          type: integer
        on_timeout:
          type: string
          enum:
          - bot
          - resign
      required:
      - on_timeout
      - seconds_per_turn
      additionalProperties: true
    Origin:
      type: object
      properties:
        version:
          type: integer
          description: The other game's version at the position. That game is not named.
      required:
      - version
      additionalProperties: true
    Proposal:
      type: object
      properties:
        id:
          type: string
        type:
          type: string
          description: One of take_back, pause, resume, abort. More may come.
        seat:
          type: integer
          description: Who made it.
        created_at:
          type: string
          format: date-time
        expires_at:
          type: string
          format: date-time
          description: When it ends if it has not been answered.
        waiting_for:
          type: array
          description: The seats that have yet to accept. Empty once it has ended.
          items:
            type: integer
        until:
          type:
          - string
          - 'null'
          format: date-time
          description: 'For a pause: when it is to end.'
        to_version:
          type:
          - integer
          - 'null'
          description: 'For a take-back: the version whose position it returns to.'
        saw_chance:
          type:
          - boolean
          - 'null'
          description: 'For a take-back: the proposer has seen a die or a card that will come again. Tell those who must accept.'
        outcome:
          type:
          - string
          - 'null'
          description: 'Null while it is open. More may come.


            - `accepted`: Everybody accepted it, and it has taken effect.

            - `declined`: A player said no.

            - `withdrawn`: The proposer took it back.

            - `overtaken`: The game has moved on, so it no longer applies.

            - `expired`: It was not answered in time.'
          x-known-values:
          - accepted
          - declined
          - withdrawn
          - overtaken
          - expired
        ended_by:
          type:
          - integer
          - 'null'
          description: The seat whose answer or withdrawal ended it.
      required:
      - created_at
      - ended_by
      - expires_at
      - id
      - outcome
      - saw_chance
      - seat
      - to_version
      - type
      - until
      - waiting_for
      additionalProperties: true
    ReceivedReaction:
      type: object
      properties:
        seat:
          type: integer
          description: Who sent it.
        reaction:
          type: string
          description: As in `POST /v1/games/{id}/reactions`.
      required:
      - reaction
      - seat
      additionalProperties: true
    GameSettlement:
      type: object
      properties:
        result:
          type: string
          description: '`win`, `draw` or `void`.'
        winner:
          type:
          - integer
          - 'null'
          description: With `win`, the seat.
      required:
      - result
      - winner
      additionalProperties: true
    GameRound:
      type: object
      properties:
        id:
          type: string
          description: The tournament's.
        round:
          type: integer
          description: From 1.
        paused:
          type: boolean
          description: The organiser has stopped the clock, so `deadline` is null. Moves are allowed.
        awaited:
          type: array
          description: With `seconds_to_show_up`, the seats whose players must open the game by `deadline`. The first turn's
            own time begins when this is empty.
          items:
            type: integer
        settlement:
          description: The result that the organiser gave it. In the tournament, it counts in place of the game's own.
          anyOf:
          - $ref: '#/components/schemas/GameSettlement'
          - type: 'null'
        taken_out:
          type:
          - integer
          - 'null'
          description: The seat whose player the organiser took out during the game.
        won_by_absence:
          type:
          - integer
          - 'null'
          description: 'Once the game is over: the seat that wins in the tournament because the other player was absent.'
      required:
      - awaited
      - id
      - paused
      - round
      - settlement
      - taken_out
      - won_by_absence
      additionalProperties: true
    SeatVacation:
      type: object
      properties:
        until:
          type:
          - string
          - 'null'
          format: date-time
          description: The seat is away if this lies ahead.
        seconds_left:
          type: integer
          description: What is left beyond `until`.
      required:
      - seconds_left
      - until
      additionalProperties: true
    Player:
      type: object
      properties:
        kind:
          type: string
          enum:
          - human
          - bot
          - open
        colour:
          type:
          - string
          - 'null'
          description: Null for an open seat.
          enum:
          - red
          - blue
          - green
          - yellow
          - null
        level:
          type:
          - string
          - 'null'
          description: Null unless it is a house bot.
          enum:
          - easy
          - normal
          - hard
          - master
          - null
        seat:
          type: integer
          description: From 0, in the order of play.
        account:
          type:
          - string
          - 'null'
          description: The id of the person's account.
        name:
          type:
          - string
          - 'null'
          description: 'Text that a user wrote: escape it.'
        bot:
          type: boolean
          description: A house bot or a bot account. Mark it.
        invited:
          type:
          - string
          - 'null'
          description: The account for which this open seat is kept.
        invited_name:
          type:
          - string
          - 'null'
          description: Its name when it was invited. Shown only at the table.
        declined:
          type:
          - string
          - 'null'
          description: The account that has said no to this seat. Shown only at the table.
        declined_name:
          type:
          - string
          - 'null'
          description: Its name when it said no. Shown only at the table.
        vacation:
          description: Only in games with a day or more per turn. As it is now, also with `?version=`.
          $ref: '#/components/schemas/SeatVacation'
        mole:
          type:
          - string
          - 'null'
          description: Null before it has a start, and after a resignation.
          pattern: ^[a-p]([1-9]|1[0-6])$
        rank:
          type:
          - integer
          - 'null'
          description: Null while racing.
        resigned:
          type: boolean
        timed_out:
          type: boolean
          description: It was the clock that made them resign.
        holding_danger:
          type: boolean
          description: Holds a danger card, which becomes `drawn` with their next roll.
        rating_change:
          type:
          - integer
          - 'null'
          description: Null unless the game is rated, and was either finished, or left by this player in turn 0.
      required:
      - account
      - bot
      - colour
      - declined
      - declined_name
      - holding_danger
      - invited
      - invited_name
      - kind
      - level
      - mole
      - name
      - rank
      - rating_change
      - resigned
      - seat
      - timed_out
      additionalProperties: true
    Card:
      type: object
      properties:
        kind:
          type: string
          enum:
          - tunnel
          - danger
        open:
          type:
          - string
          - 'null'
          description: The sides that it opens to. Null for a danger card.
          enum:
          - NS
          - EW
          - NE
          - ES
          - SW
          - NW
          - NES
          - ESW
          - NSW
          - NEW
          - NESW
          - null
        placed_on_turn:
          type: integer
          description: When it was last laid or moved.
        protected:
          type: boolean
          description: It cannot be moved in this turn.
      required:
      - kind
      - open
      - placed_on_turn
      - protected
      additionalProperties: true
    Pile:
      type: object
      properties:
        straight:
          type: integer
        curve:
          type: integer
        tee:
          type: integer
        cross:
          type: integer
        danger:
          type: integer
      required:
      - cross
      - curve
      - danger
      - straight
      - tee
      additionalProperties: true
      description: How many of each card are left. The pile has no order.
    Turn:
      type: object
      properties:
        number:
          type: integer
          description: Starts are chosen in turn 0.
        seat:
          type: integer
        phase:
          type: string
          enum:
          - choose_start
          - roll
          - act
          - place_tunnel
          - place_danger
        die:
          type:
          - integer
          - 'null'
          description: Null before the roll.
        points:
          type: integer
          description: What is left to spend.
        drawn:
          type:
          - string
          - 'null'
          description: The card that waits to be placed.
          enum:
          - straight
          - curve
          - tee
          - cross
          - danger
          - null
      required:
      - die
      - drawn
      - number
      - phase
      - points
      - seat
      additionalProperties: true
    Fairness:
      type: object
      properties:
        commitment:
          type: string
          description: The hex SHA-256 of `secret`.
        salt:
          type:
          - string
          - 'null'
          description: The seats' entropy, joined by commas. Null until the start.
        secret:
          type:
          - string
          - 'null'
          description: Null until the game is over.
      required:
      - commitment
      - salt
      - secret
      additionalProperties: true
    ChooseStartAction:
      type: object
      properties:
        type:
          type: string
          const: choose_start
        at:
          type: string
          description: The start.
          pattern: ^[a-p]([1-9]|1[0-6])$
        version:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: 'The game''s version as the player saw it. If the game has moved on: 409.'
        cost:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: The points that it takes, as the legal actions give it. Ignored when posted.
      required:
      - at
      - type
      additionalProperties: true
      description: 'In turn 0, put your mole on a free start. Cost: 0 points.'
    RollAction:
      type: object
      properties:
        type:
          type: string
          const: roll
        version:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: 'The game''s version as the player saw it. If the game has moved on: 409.'
        cost:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: The points that it takes, as the legal actions give it. Ignored when posted.
      required:
      - type
      additionalProperties: true
      description: 'Roll the die at the beginning of your turn. It gives 1, 2 or 3 points, which you must spend in this turn.
        Cost: 0 points.'
    DrawAction:
      type: object
      properties:
        type:
          type: string
          const: draw
        version:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: 'The game''s version as the player saw it. If the game has moved on: 409.'
        cost:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: The points that it takes, as the legal actions give it. Ignored when posted.
      required:
      - type
      additionalProperties: true
      description: 'Draw a card from the pile, if a tunnel card could be laid somewhere. You must place it next, and you pay
        for it then. By default, a danger card that you draw after spending a point ends your turn instead, and you place
        it after your next roll. Cost: 0 points.'
    PlaceTunnelAction:
      type: object
      properties:
        type:
          type: string
          const: place_tunnel
        at:
          type: string
          description: An empty cell.
          pattern: ^[a-p]([1-9]|1[0-6])$
        open:
          type: string
          description: How it lies.
          enum:
          - NS
          - EW
          - NE
          - ES
          - SW
          - NW
          - NES
          - ESW
          - NSW
          - NEW
          - NESW
        version:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: 'The game''s version as the player saw it. If the game has moved on: 409.'
        cost:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: The points that it takes, as the legal actions give it. Ignored when posted.
      required:
      - at
      - open
      - type
      additionalProperties: true
      description: 'Lay the tunnel card that you drew on an empty cell. One of its openings must face a start, or an opening
        of the tunnel card next to it. Cost: 1 point.'
    PlaceDangerAction:
      type: object
      properties:
        type:
          type: string
          const: place_danger
        at:
          type: string
          description: An empty cell.
          pattern: ^[a-p]([1-9]|1[0-6])$
        version:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: 'The game''s version as the player saw it. If the game has moved on: 409.'
        cost:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: The points that it takes, as the legal actions give it. Ignored when posted.
      required:
      - at
      - type
      additionalProperties: true
      description: 'Place the danger card that you drew or are holding on any empty cell. No mole can enter that cell. Cost:
        all your points.'
    RotateAction:
      type: object
      properties:
        type:
          type: string
          const: rotate
        at:
          type: string
          description: Where it lies.
          pattern: ^[a-p]([1-9]|1[0-6])$
        open:
          type: string
          description: Its new form.
          enum:
          - NS
          - EW
          - NE
          - ES
          - SW
          - NW
          - NES
          - ESW
          - NSW
          - NEW
          - NESW
        version:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: 'The game''s version as the player saw it. If the game has moved on: 409.'
        cost:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: The points that it takes, as the legal actions give it. Ignored when posted.
      required:
      - at
      - open
      - type
      additionalProperties: true
      description: 'Turn any tunnel card to another of its forms, even if it is protected or under a mole. Cost: 1 point.'
    MoveTunnelAction:
      type: object
      properties:
        type:
          type: string
          const: move_tunnel
        from:
          type: string
          description: Where the card lies.
          pattern: ^[a-p]([1-9]|1[0-6])$
        to:
          type: string
          description: An empty cell.
          pattern: ^[a-p]([1-9]|1[0-6])$
        open:
          type: string
          description: How it lies.
          enum:
          - NS
          - EW
          - NE
          - ES
          - SW
          - NW
          - NES
          - ESW
          - NSW
          - NEW
          - NESW
        version:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: 'The game''s version as the player saw it. If the game has moved on: 409.'
        cost:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: The points that it takes, as the legal actions give it. Ignored when posted.
      required:
      - from
      - open
      - to
      - type
      additionalProperties: true
      description: 'Move a tunnel card, in any of its forms, to an empty cell where it could be laid. You cannot move a card
        that is under a mole, or that was laid or moved in the previous turn. Cost: 1 point.'
    MoveDangerAction:
      type: object
      properties:
        type:
          type: string
          const: move_danger
        from:
          type: string
          description: Where the card lies.
          pattern: ^[a-p]([1-9]|1[0-6])$
        to:
          type: string
          description: An empty cell.
          pattern: ^[a-p]([1-9]|1[0-6])$
        version:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: 'The game''s version as the player saw it. If the game has moved on: 409.'
        cost:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: The points that it takes, as the legal actions give it. Ignored when posted.
      required:
      - from
      - to
      - type
      additionalProperties: true
      description: 'Move a danger card to any empty cell, unless it was placed or moved in the previous turn. Cost: 2 points.'
    RunAction:
      type: object
      properties:
        type:
          type: string
          const: run
        to:
          type: string
          description: A neighbouring cell.
          pattern: ^[a-p]([1-9]|1[0-6])$
        version:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: 'The game''s version as the player saw it. If the game has moved on: 409.'
        cost:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: The points that it takes, as the legal actions give it. Ignored when posted.
      required:
      - to
      - type
      additionalProperties: true
      description: 'Move your mole to a neighbouring cell towards which its own cell is open. That cell must be a finish,
        or have a tunnel card that opens towards you and has no mole on it. Cost: 1 point.'
    PassUnderAction:
      type: object
      properties:
        type:
          type: string
          const: pass_under
        to:
          type: string
          description: The cell beyond the other mole.
          pattern: ^[a-p]([1-9]|1[0-6])$
        version:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: 'The game''s version as the player saw it. If the game has moved on: 409.'
        cost:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: The points that it takes, as the legal actions give it. Ignored when posted.
      required:
      - to
      - type
      additionalProperties: true
      description: 'Go two cells in a straight line, under a racing mole towards which your cell is open. You must land on
        a tunnel card that opens towards you and has no mole on it. Cost: 3 points.'
    ResignAction:
      type: object
      properties:
        type:
          type: string
          const: resign
        seat:
          type: integer
          minimum: 0
          maximum: 3
          description: Needed where the caller races with several seats.
        version:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: 'The game''s version as the player saw it. If the game has moved on: 409.'
        cost:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: The points that it takes, as the legal actions give it. Ignored when posted.
      required:
      - type
      additionalProperties: true
      description: 'Leave the race, also in another player''s turn. You get the worst rank that is free. In turn 0, this calls
        the game off. Cost: 0 points.'
    Action:
      oneOf:
      - $ref: '#/components/schemas/ChooseStartAction'
      - $ref: '#/components/schemas/RollAction'
      - $ref: '#/components/schemas/DrawAction'
      - $ref: '#/components/schemas/PlaceTunnelAction'
      - $ref: '#/components/schemas/PlaceDangerAction'
      - $ref: '#/components/schemas/RotateAction'
      - $ref: '#/components/schemas/MoveTunnelAction'
      - $ref: '#/components/schemas/MoveDangerAction'
      - $ref: '#/components/schemas/RunAction'
      - $ref: '#/components/schemas/PassUnderAction'
      - $ref: '#/components/schemas/ResignAction'
      discriminator:
        propertyName: type
        mapping:
          choose_start: '#/components/schemas/ChooseStartAction'
          roll: '#/components/schemas/RollAction'
          draw: '#/components/schemas/DrawAction'
          place_tunnel: '#/components/schemas/PlaceTunnelAction'
          place_danger: '#/components/schemas/PlaceDangerAction'
          rotate: '#/components/schemas/RotateAction'
          move_tunnel: '#/components/schemas/MoveTunnelAction'
          move_danger: '#/components/schemas/MoveDangerAction'
          run: '#/components/schemas/RunAction'
          pass_under: '#/components/schemas/PassUnderAction'
          resign: '#/components/schemas/ResignAction'
    Game:
      type: object
      properties:
        visibility:
          type: string
          enum:
          - private
          - public
        board:
          $ref: '#/components/schemas/Board'
        options:
          $ref: '#/components/schemas/Options'
        rules_version:
          type: integer
          description: The version of the rules that the game began under.
        clock:
          description: Null if there is no time limit.
          anyOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
        hints:
          type: boolean
          description: Whether players may ask for a hint.
        rated:
          type: boolean
          description: Whether its result changes its players' ratings.
        id:
          type: string
        origin:
          description: Null unless it began at a position of another game.
          anyOf:
          - $ref: '#/components/schemas/Origin'
          - type: 'null'
        status:
          type: string
          enum:
          - waiting
          - active
          - finished
          - aborted
        end_reason:
          type:
          - string
          - 'null'
          description: 'What happened last, once finished: arrival, resignation, turn_limit. More may come.'
        abort_reason:
          type:
          - string
          - 'null'
          description: 'Null unless it is aborted. More may come.


            - `cancelled`: It was called off before the start, or with its tournament, or its creator''s account was deleted.
            Or it was a rated game with a pupil, and a player was removed from the club.

            - `declined`: The last player who was invited said no.

            - `lapsed`: It waited 14 days for a player, or for the answer to an invitation.

            - `resigned`: A player resigned while the starts were being chosen.

            - `no_show`: A player''s time ran out while the starts were being chosen, or they did not open their tournament
            game in time.

            - `abandoned`: Nobody moved for 14 days.

            - `deserted`: Every person in the race missed three turns in a row.

            - `settled`: The organiser of its tournament has given it a result.

            - `agreed`: The players agreed to call it off.'
          x-known-values:
          - cancelled
          - declined
          - lapsed
          - resigned
          - no_show
          - abandoned
          - deserted
          - settled
          - agreed
        winner:
          type:
          - integer
          - 'null'
          description: The seat with rank 1.
        version:
          type: integer
          description: The `seq` of the last event.
        invite:
          type:
          - string
          - 'null'
          description: Shown to the players of a waiting game; if it is private, not to a `read` token.
        created_at:
          type: string
          format: date-time
        updated_at:
          type: string
          format: date-time
          description: The time of the last event.
        my_seats:
          type: array
          description: The caller's seats.
          items:
            type: integer
        my_turn:
          type: boolean
          description: The game waits for the caller.
        can_abort:
          type: boolean
          description: The caller's `POST /v1/games/{id}/abort` would be accepted now.
        can_propose:
          type: array
          description: The types of proposal that the game allows the caller.
          items:
            type: string
        proposal:
          description: The open proposal.
          anyOf:
          - $ref: '#/components/schemas/Proposal'
          - type: 'null'
        last_proposal:
          description: The latest proposal with its `outcome`, for a round after it has ended.
          anyOf:
          - $ref: '#/components/schemas/Proposal'
          - type: 'null'
        reactions:
          type: array
          description: Each other player's latest reaction to the caller, for a round.
          items:
            $ref: '#/components/schemas/ReceivedReaction'
        rematch:
          type:
          - string
          - 'null'
          description: The next game's id.
        rematch_of:
          type:
          - string
          - 'null'
          description: The id of the game before.
        tournament:
          description: Null unless a tournament has made it.
          anyOf:
          - $ref: '#/components/schemas/GameRound'
          - type: 'null'
        creator:
          type:
          - string
          - 'null'
          description: The account that looks after the game while it waits.
        deadline:
          type:
          - string
          - 'null'
          format: date-time
          description: When the person on turn runs out of time, with any vacation or pause.
        paused_until:
          type:
          - string
          - 'null'
          format: date-time
          description: When the agreed pause ends. Null without one.
        lapses_at:
          type:
          - string
          - 'null'
          format: date-time
          description: While it waits, when it is aborted as `lapsed` unless somebody joins.
        players:
          type: array
          items:
            $ref: '#/components/schemas/Player'
        starter:
          type:
          - integer
          - 'null'
          description: The seat that plays turn 1. Null until the start.
        cards:
          type: object
          description: The cards on the board, by cell.
          additionalProperties:
            $ref: '#/components/schemas/Card'
        pile:
          $ref: '#/components/schemas/Pile'
        turn:
          description: Null unless the game is active.
          anyOf:
          - $ref: '#/components/schemas/Turn'
          - type: 'null'
        fairness:
          $ref: '#/components/schemas/Fairness'
        legal_actions:
          type: array
          description: Only with `?include=legal_actions`.
          items:
            $ref: '#/components/schemas/Action'
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
      required:
      - abort_reason
      - board
      - can_abort
      - can_propose
      - cards
      - clock
      - created_at
      - creator
      - deadline
      - end_reason
      - fairness
      - hints
      - id
      - invite
      - lapses_at
      - last_proposal
      - my_seats
      - my_turn
      - options
      - origin
      - paused_until
      - pile
      - players
      - proposal
      - rated
      - reactions
      - rematch
      - rematch_of
      - rules_version
      - starter
      - status
      - tournament
      - turn
      - updated_at
      - version
      - visibility
      - winner
      additionalProperties: true
    CreatedNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        game:
          type: string
          description: The game's id.
        game_version:
          type: integer
        state:
          description: 'Only with `?include=state`: the game as it is now. Null if you may no longer see it.'
          anyOf:
          - $ref: '#/components/schemas/Game'
          - type: 'null'
        type:
          type: string
          const: created
      required:
      - account
      - game
      - game_version
      - seq
      - time
      - type
      additionalProperties: true
      description: The account has created a game that waits for players.
    ChangedNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        game:
          type: string
          description: The game's id.
        game_version:
          type: integer
        state:
          description: 'Only with `?include=state`: the game as it is now. Null if you may no longer see it.'
          anyOf:
          - $ref: '#/components/schemas/Game'
          - type: 'null'
        type:
          type: string
          const: changed
      required:
      - account
      - game
      - game_version
      - seq
      - time
      - type
      additionalProperties: true
      description: The game has changed in a way that has no item of its own for this account, such as a turn passing to a
        bot.
    StartedNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        game:
          type: string
          description: The game's id.
        game_version:
          type: integer
        state:
          description: 'Only with `?include=state`: the game as it is now. Null if you may no longer see it.'
          anyOf:
          - $ref: '#/components/schemas/Game'
          - type: 'null'
        type:
          type: string
          const: started
      required:
      - account
      - game
      - game_version
      - seq
      - time
      - type
      additionalProperties: true
    YourTurnNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        game:
          type: string
          description: The game's id.
        game_version:
          type: integer
        state:
          description: 'Only with `?include=state`: the game as it is now. Null if you may no longer see it.'
          anyOf:
          - $ref: '#/components/schemas/Game'
          - type: 'null'
        type:
          type: string
          const: your_turn
        seat:
          type: integer
        deadline:
          type:
          - string
          - 'null'
          format: date-time
        die:
          type: integer
          description: What was rolled, if the turn already has its roll, as with `auto_roll`.
      required:
      - account
      - deadline
      - game
      - game_version
      - seat
      - seq
      - time
      - type
      additionalProperties: true
      description: A turn has passed to the account, turn 0 included.
    ProposalNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        game:
          type: string
          description: The game's id.
        game_version:
          type: integer
        state:
          description: 'Only with `?include=state`: the game as it is now. Null if you may no longer see it.'
          anyOf:
          - $ref: '#/components/schemas/Game'
          - type: 'null'
        type:
          type: string
          const: proposal
        seat:
          type: integer
          description: Who made it.
        proposal:
          $ref: '#/components/schemas/Proposal'
      required:
      - account
      - game
      - game_version
      - proposal
      - seat
      - seq
      - time
      - type
      additionalProperties: true
      description: A player has made a proposal. If a take-back's `saw_chance` turns true, it comes again and needs a new
        answer.
    ProposalEndedNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        game:
          type: string
          description: The game's id.
        game_version:
          type: integer
        state:
          description: 'Only with `?include=state`: the game as it is now. Null if you may no longer see it.'
          anyOf:
          - $ref: '#/components/schemas/Game'
          - type: 'null'
        type:
          type: string
          const: proposal_ended
        seat:
          type: integer
          description: Who made it.
        proposal:
          $ref: '#/components/schemas/Proposal'
        deadline:
          type:
          - string
          - 'null'
          format: date-time
          description: The game's deadline now.
      required:
      - account
      - deadline
      - game
      - game_version
      - proposal
      - seat
      - seq
      - time
      - type
      additionalProperties: true
      description: The proposal's `outcome` says how.
    PauseEndedNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        game:
          type: string
          description: The game's id.
        game_version:
          type: integer
        state:
          description: 'Only with `?include=state`: the game as it is now. Null if you may no longer see it.'
          anyOf:
          - $ref: '#/components/schemas/Game'
          - type: 'null'
        type:
          type: string
          const: pause_ended
        deadline:
          type:
          - string
          - 'null'
          format: date-time
      required:
      - account
      - deadline
      - game
      - game_version
      - seq
      - time
      - type
      additionalProperties: true
      description: The pause has run until its end, and the clock runs again.
    ShowUpNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        game:
          type: string
          description: The game's id.
        game_version:
          type: integer
        state:
          description: 'Only with `?include=state`: the game as it is now. Null if you may no longer see it.'
          anyOf:
          - $ref: '#/components/schemas/Game'
          - type: 'null'
        type:
          type: string
          const: show_up
        deadline:
          type: string
          format: date-time
      required:
      - account
      - deadline
      - game
      - game_version
      - seq
      - time
      - type
      additionalProperties: true
      description: A tournament game has begun, and the other player is on turn. Read the game by `deadline` to count as present.
    EndedNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        game:
          type: string
          description: The game's id.
        game_version:
          type: integer
        state:
          description: 'Only with `?include=state`: the game as it is now. Null if you may no longer see it.'
          anyOf:
          - $ref: '#/components/schemas/Game'
          - type: 'null'
        type:
          type: string
          const: ended
        status:
          type: string
          enum:
          - finished
          - aborted
        end_reason:
          type:
          - string
          - 'null'
        abort_reason:
          type:
          - string
          - 'null'
          description: 'Null unless it is aborted. More may come.


            - `cancelled`: It was called off before the start, or with its tournament, or its creator''s account was deleted.
            Or it was a rated game with a pupil, and a player was removed from the club.

            - `declined`: The last player who was invited said no.

            - `lapsed`: It waited 14 days for a player, or for the answer to an invitation.

            - `resigned`: A player resigned while the starts were being chosen.

            - `no_show`: A player''s time ran out while the starts were being chosen, or they did not open their tournament
            game in time.

            - `abandoned`: Nobody moved for 14 days.

            - `deserted`: Every person in the race missed three turns in a row.

            - `settled`: The organiser of its tournament has given it a result.

            - `agreed`: The players agreed to call it off.'
          x-known-values:
          - cancelled
          - declined
          - lapsed
          - resigned
          - no_show
          - abandoned
          - deserted
          - settled
          - agreed
        winner:
          type:
          - integer
          - 'null'
      required:
      - abort_reason
      - account
      - end_reason
      - game
      - game_version
      - seq
      - status
      - time
      - type
      - winner
      additionalProperties: true
    InvitationNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        game:
          type: string
          description: The game's id.
        game_version:
          type: integer
        state:
          description: 'Only with `?include=state`: the game as it is now. Null if you may no longer see it.'
          anyOf:
          - $ref: '#/components/schemas/Game'
          - type: 'null'
        type:
          type: string
          const: invitation
        rematch_of:
          type:
          - string
          - 'null'
          description: The id of the game before. Null for a challenge.
      required:
      - account
      - game
      - game_version
      - rematch_of
      - seq
      - time
      - type
      additionalProperties: true
      description: A seat is kept for the account in `game`. Join it, or decline it.
    TurnPassedNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        game:
          type: string
          description: The game's id.
        game_version:
          type: integer
        state:
          description: 'Only with `?include=state`: the game as it is now. Null if you may no longer see it.'
          anyOf:
          - $ref: '#/components/schemas/Game'
          - type: 'null'
        type:
          type: string
          const: turn_passed
        seat:
          type: integer
          description: Who is on turn now.
        deadline:
          type:
          - string
          - 'null'
          format: date-time
      required:
      - account
      - deadline
      - game
      - game_version
      - seat
      - seq
      - time
      - type
      additionalProperties: true
      description: From one of the others to another person. Whoever moved gets `turn_finished`, and the next `your_turn`.
    InviteReplacedNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        game:
          type: string
          description: The game's id.
        game_version:
          type: integer
        state:
          description: 'Only with `?include=state`: the game as it is now. Null if you may no longer see it.'
          anyOf:
          - $ref: '#/components/schemas/Game'
          - type: 'null'
        type:
          type: string
          const: invite_replaced
      required:
      - account
      - game
      - game_version
      - seq
      - time
      - type
      additionalProperties: true
      description: The old invite has stopped working. The game has the new one.
    RenamedNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        type:
          type: string
          const: renamed
        game:
          type: string
          description: The game's id.
        game_version:
          type: integer
          description: Only with a `game`.
        seat:
          type: integer
          description: Only with a `game`.
        state:
          description: 'Only with `?include=state`: the game as it is now. Null if you may no longer see it.'
          anyOf:
          - $ref: '#/components/schemas/Game'
          - type: 'null'
      required:
      - account
      - seq
      - time
      - type
      additionalProperties: true
      description: A player has a new name, which the game has. Without a `game`, it is the account itself.
    JoinedNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        game:
          type: string
          description: The game's id.
        game_version:
          type: integer
        state:
          description: 'Only with `?include=state`: the game as it is now. Null if you may no longer see it.'
          anyOf:
          - $ref: '#/components/schemas/Game'
          - type: 'null'
        type:
          type: string
          const: joined
        seat:
          type: integer
      required:
      - account
      - game
      - game_version
      - seat
      - seq
      - time
      - type
      additionalProperties: true
      description: A person or a bot sat down, and the game still waits. If it was the last seat, `started` comes instead.
    LeftNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        game:
          type: string
          description: The game's id.
        game_version:
          type: integer
        state:
          description: 'Only with `?include=state`: the game as it is now. Null if you may no longer see it.'
          anyOf:
          - $ref: '#/components/schemas/Game'
          - type: 'null'
        type:
          type: string
          const: left
        seat:
          type: integer
      required:
      - account
      - game
      - game_version
      - seat
      - seq
      - time
      - type
      additionalProperties: true
      description: A player left the waiting game.
    DeclinedNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        game:
          type: string
          description: The game's id.
        game_version:
          type: integer
        state:
          description: 'Only with `?include=state`: the game as it is now. Null if you may no longer see it.'
          anyOf:
          - $ref: '#/components/schemas/Game'
          - type: 'null'
        type:
          type: string
          const: declined
        seat:
          type: integer
      required:
      - account
      - game
      - game_version
      - seat
      - seq
      - time
      - type
      additionalProperties: true
      description: The player for whom this seat was kept said no.
    InvitedAgainNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        game:
          type: string
          description: The game's id.
        game_version:
          type: integer
        state:
          description: 'Only with `?include=state`: the game as it is now. Null if you may no longer see it.'
          anyOf:
          - $ref: '#/components/schemas/Game'
          - type: 'null'
        type:
          type: string
          const: invited_again
        seat:
          type: integer
      required:
      - account
      - game
      - game_version
      - seat
      - seq
      - time
      - type
      additionalProperties: true
      description: This seat is kept once more for its player of before.
    UninvitedNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        game:
          type: string
          description: The game's id.
        game_version:
          type: integer
        state:
          description: 'Only with `?include=state`: the game as it is now. Null if you may no longer see it.'
          anyOf:
          - $ref: '#/components/schemas/Game'
          - type: 'null'
        type:
          type: string
          const: uninvited
        seat:
          type: integer
      required:
      - account
      - game
      - game_version
      - seat
      - seq
      - time
      - type
      additionalProperties: true
      description: The seat that was kept for the account was given to a bot.
    RemovedNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        game:
          type: string
          description: The game's id.
        game_version:
          type: integer
        state:
          description: 'Only with `?include=state`: the game as it is now. Null if you may no longer see it.'
          anyOf:
          - $ref: '#/components/schemas/Game'
          - type: 'null'
        type:
          type: string
          const: removed
        seat:
          type: integer
      required:
      - account
      - game
      - game_version
      - seat
      - seq
      - time
      - type
      additionalProperties: true
      description: The creator has taken the account from this seat, or withdrawn its invitation.
    NewCreatorNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        game:
          type: string
          description: The game's id.
        game_version:
          type: integer
        state:
          description: 'Only with `?include=state`: the game as it is now. Null if you may no longer see it.'
          anyOf:
          - $ref: '#/components/schemas/Game'
          - type: 'null'
        type:
          type: string
          const: new_creator
        seat:
          type: integer
      required:
      - account
      - game
      - game_version
      - seat
      - seq
      - time
      - type
      additionalProperties: true
      description: The creator left, and this seat's player now looks after the game.
    TimeoutNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        game:
          type: string
          description: The game's id.
        game_version:
          type: integer
        state:
          description: 'Only with `?include=state`: the game as it is now. Null if you may no longer see it.'
          anyOf:
          - $ref: '#/components/schemas/Game'
          - type: 'null'
        type:
          type: string
          const: timeout
        seat:
          type: integer
      required:
      - account
      - game
      - game_version
      - seat
      - seq
      - time
      - type
      additionalProperties: true
      description: This seat's time ran out.
    ResignedNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        game:
          type: string
          description: The game's id.
        game_version:
          type: integer
        state:
          description: 'Only with `?include=state`: the game as it is now. Null if you may no longer see it.'
          anyOf:
          - $ref: '#/components/schemas/Game'
          - type: 'null'
        type:
          type: string
          const: resigned
        seat:
          type: integer
      required:
      - account
      - game
      - game_version
      - seat
      - seq
      - time
      - type
      additionalProperties: true
      description: This seat's player resigned, and the game goes on. From now on they get `changed` for it.
    TurnFinishedNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        game:
          type: string
          description: The game's id.
        game_version:
          type: integer
        state:
          description: 'Only with `?include=state`: the game as it is now. Null if you may no longer see it.'
          anyOf:
          - $ref: '#/components/schemas/Game'
          - type: 'null'
        type:
          type: string
          const: turn_finished
        seat:
          type: integer
      required:
      - account
      - game
      - game_version
      - seat
      - seq
      - time
      - type
      additionalProperties: true
      description: The account has finished its turn with this seat, and somebody else is on turn.
    ClubApplicantNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        type:
          type: string
          const: club_applicant
        club:
          type: string
          description: The club's id.
      required:
      - account
      - club
      - seq
      - time
      - type
      additionalProperties: true
      description: 'To its leaders: somebody waits to be admitted.'
    ClubAdmittedNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        type:
          type: string
          const: club_admitted
        club:
          type: string
          description: The club's id.
      required:
      - account
      - club
      - seq
      - time
      - type
      additionalProperties: true
      description: A leader has admitted the account.
    ClubRefusedNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        type:
          type: string
          const: club_refused
        club:
          type: string
          description: The club's id.
      required:
      - account
      - club
      - seq
      - time
      - type
      additionalProperties: true
      description: A leader has refused the account's application.
    ClubRemovedNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        type:
          type: string
          const: club_removed
        club:
          type: string
          description: The club's id.
      required:
      - account
      - club
      - seq
      - time
      - type
      additionalProperties: true
      description: A leader has removed the account.
    ClubLeaderNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        type:
          type: string
          const: club_leader
        club:
          type: string
          description: The club's id.
      required:
      - account
      - club
      - seq
      - time
      - type
      additionalProperties: true
      description: The account has become a leader.
    ClubMemberNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        type:
          type: string
          const: club_member
        club:
          type: string
          description: The club's id.
      required:
      - account
      - club
      - seq
      - time
      - type
      additionalProperties: true
      description: The account was a leader or a pupil, and is now an ordinary member.
    ClubClosedNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        type:
          type: string
          const: club_closed
        club:
          type: string
          description: The club's id.
      required:
      - account
      - club
      - seq
      - time
      - type
      additionalProperties: true
      description: The club is gone. Its applicants are told too.
    ReactionNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        game:
          type: string
          description: The game's id.
        game_version:
          type: integer
        state:
          description: 'Only with `?include=state`: the game as it is now. Null if you may no longer see it.'
          anyOf:
          - $ref: '#/components/schemas/Game'
          - type: 'null'
        type:
          type: string
          const: reaction
        seat:
          type: integer
          description: Who reacted.
        reaction:
          type: string
          description: One of well_dug, good_luck, good_game, oops, wow, thanks. More may come.
      required:
      - account
      - game
      - game_version
      - reaction
      - seat
      - seq
      - time
      - type
      additionalProperties: true
    VacationNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        game:
          type: string
          description: The game's id.
        game_version:
          type: integer
        state:
          description: 'Only with `?include=state`: the game as it is now. Null if you may no longer see it.'
          anyOf:
          - $ref: '#/components/schemas/Game'
          - type: 'null'
        type:
          type: string
          const: vacation
        seat:
          type: integer
        until:
          type:
          - string
          - 'null'
          format: date-time
          description: Null when the player is back.
        deadline:
          type:
          - string
          - 'null'
          format: date-time
          description: The game's deadline now.
        cause:
          type: string
          description: '`started`, `returned` (also at its planned end) or `ran_out`. More may come, and an old item has none.'
      required:
      - account
      - deadline
      - game
      - game_version
      - seat
      - seq
      - time
      - type
      - until
      additionalProperties: true
    VacationEndedNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        type:
          type: string
          const: vacation_ended
      required:
      - account
      - seq
      - time
      - type
      additionalProperties: true
      description: The account's vacation has run until its end. It is about no game.
    DeadlineMovedNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        game:
          type: string
          description: The game's id.
        game_version:
          type: integer
        state:
          description: 'Only with `?include=state`: the game as it is now. Null if you may no longer see it.'
          anyOf:
          - $ref: '#/components/schemas/Game'
          - type: 'null'
        type:
          type: string
          const: deadline_moved
        seat:
          type: integer
        deadline:
          type: string
          format: date-time
        cause:
          type: string
          description: '`outage`, or `clock` if the server''s clock was set back. More may come.'
      required:
      - account
      - cause
      - deadline
      - game
      - game_version
      - seat
      - seq
      - time
      - type
      additionalProperties: true
      description: The person on turn has a new deadline.
    DeadlineWarningNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        game:
          type: string
          description: The game's id.
        game_version:
          type: integer
        state:
          description: 'Only with `?include=state`: the game as it is now. Null if you may no longer see it.'
          anyOf:
          - $ref: '#/components/schemas/Game'
          - type: 'null'
        type:
          type: string
          const: deadline_warning
        seat:
          type: integer
        deadline:
          type: string
          format: date-time
      required:
      - account
      - deadline
      - game
      - game_version
      - seat
      - seq
      - time
      - type
      additionalProperties: true
      description: A quarter of the account's time for this turn is left, or a day. Turns of under ten minutes have no warning.
    EmailNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        type:
          type: string
          const: email
        change:
          type: string
          description: '`confirmed`, `unsubscribed`, or `refused` by the mail server. More may come.'
      required:
      - account
      - change
      - seq
      - time
      - type
      additionalProperties: true
      description: Something happened to the account's address. It is about no game.
    SignedInByMailNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        type:
          type: string
          const: signed_in_by_mail
      required:
      - account
      - seq
      - time
      - type
      additionalProperties: true
      description: Somebody has signed in to the account with the code from a mail. It is about no game.
    WebhookDisabledNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        type:
          type: string
          const: webhook_disabled
        webhook:
          type: string
          description: Its id.
      required:
      - account
      - seq
      - time
      - type
      - webhook
      additionalProperties: true
      description: A webhook's receiver answered 410. It is about no game.
    TournamentEnteredNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        type:
          type: string
          const: tournament_entered
        tournament:
          type: string
          description: Its id.
      required:
      - account
      - seq
      - time
      - tournament
      - type
      additionalProperties: true
      description: The organiser has entered the account, or has brought it back.
    TournamentWithdrawnNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        type:
          type: string
          const: tournament_withdrawn
        tournament:
          type: string
          description: Its id.
        absent:
          type: boolean
          description: True if that is for not opening its game.
      required:
      - account
      - seq
      - time
      - tournament
      - type
      additionalProperties: true
      description: The organiser has withdrawn the account, or it was absent from its game.
    TournamentRoundNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        type:
          type: string
          const: tournament_round
        tournament:
          type: string
          description: Its id.
        round:
          type: integer
      required:
      - account
      - round
      - seq
      - time
      - tournament
      - type
      additionalProperties: true
      description: All the round's games are made. Each has told its players by `started`.
    TournamentRestNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        type:
          type: string
          const: tournament_rest
        tournament:
          type: string
          description: Its id.
        round:
          type: integer
      required:
      - account
      - round
      - seq
      - time
      - tournament
      - type
      additionalProperties: true
      description: In place of `tournament_round`, for an entrant with a bye or without an opponent.
    TournamentRoundOverNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        type:
          type: string
          const: tournament_round_over
        tournament:
          type: string
          description: Its id.
        round:
          type: integer
      required:
      - account
      - round
      - seq
      - time
      - tournament
      - type
      additionalProperties: true
      description: 'To the organiser of a tournament with manual rounds: the next round can begin.'
    TournamentPausedNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        type:
          type: string
          const: tournament_paused
        tournament:
          type: string
          description: Its id.
      required:
      - account
      - seq
      - time
      - tournament
      - type
      additionalProperties: true
      description: The organiser has stopped the clocks. No round begins meanwhile.
    TournamentResumedNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        type:
          type: string
          const: tournament_resumed
        tournament:
          type: string
          description: Its id.
      required:
      - account
      - seq
      - time
      - tournament
      - type
      additionalProperties: true
      description: The clocks run again, each with the time that it had left.
    TournamentCorrectedNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        type:
          type: string
          const: tournament_corrected
        tournament:
          type: string
          description: Its id.
        round:
          type: integer
      required:
      - account
      - round
      - seq
      - time
      - tournament
      - type
      additionalProperties: true
      description: 'To both players: the organiser has given their game of that round another result.'
    TournamentFinishedNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        type:
          type: string
          const: tournament_finished
        tournament:
          type: string
          description: Its id.
      required:
      - account
      - seq
      - time
      - tournament
      - type
      additionalProperties: true
      description: The last round is over.
    TournamentAbortedNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        type:
          type: string
          const: tournament_aborted
        tournament:
          type: string
          description: Its id.
      required:
      - account
      - seq
      - time
      - tournament
      - type
      additionalProperties: true
      description: It was called off, or its organiser's account was deleted before the start.
    RestoredNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        game:
          type: string
          description: The game's id.
        game_version:
          type: integer
        state:
          description: 'Only with `?include=state`: the game as it is now. Null if you may no longer see it.'
          anyOf:
          - $ref: '#/components/schemas/Game'
          - type: 'null'
        type:
          type: string
          const: restored
      required:
      - account
      - game
      - game_version
      - seq
      - time
      - type
      additionalProperties: true
      description: The server has gone back to a backup, so the game may have lost its last events. Read it again.
    OtherNews:
      type: object
      properties:
        seq:
          type: integer
          description: The account's own count, from 1 without gaps.
        time:
          type: string
          format: date-time
        account:
          type: string
          description: Whose feed this is.
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        type:
          type: string
          not:
            enum:
            - recovery_code_replaced
            - created
            - changed
            - started
            - your_turn
            - proposal
            - proposal_ended
            - pause_ended
            - show_up
            - ended
            - invitation
            - turn_passed
            - invite_replaced
            - renamed
            - joined
            - left
            - declined
            - invited_again
            - uninvited
            - removed
            - new_creator
            - timeout
            - resigned
            - turn_finished
            - club_applicant
            - club_admitted
            - club_refused
            - club_removed
            - club_leader
            - club_member
            - club_closed
            - reaction
            - vacation
            - vacation_ended
            - deadline_moved
            - deadline_warning
            - email
            - signed_in_by_mail
            - webhook_disabled
            - tournament_entered
            - tournament_withdrawn
            - tournament_round
            - tournament_rest
            - tournament_round_over
            - tournament_paused
            - tournament_resumed
            - tournament_corrected
            - tournament_finished
            - tournament_aborted
            - restored
      required:
      - account
      - seq
      - time
      - type
      additionalProperties: true
      description: A type that a later release added. Ignore it.
    FeedItem:
      oneOf:
      - $ref: '#/components/schemas/RecoveryCodeReplacedNews'
      - $ref: '#/components/schemas/CreatedNews'
      - $ref: '#/components/schemas/ChangedNews'
      - $ref: '#/components/schemas/StartedNews'
      - $ref: '#/components/schemas/YourTurnNews'
      - $ref: '#/components/schemas/ProposalNews'
      - $ref: '#/components/schemas/ProposalEndedNews'
      - $ref: '#/components/schemas/PauseEndedNews'
      - $ref: '#/components/schemas/ShowUpNews'
      - $ref: '#/components/schemas/EndedNews'
      - $ref: '#/components/schemas/InvitationNews'
      - $ref: '#/components/schemas/TurnPassedNews'
      - $ref: '#/components/schemas/InviteReplacedNews'
      - $ref: '#/components/schemas/RenamedNews'
      - $ref: '#/components/schemas/JoinedNews'
      - $ref: '#/components/schemas/LeftNews'
      - $ref: '#/components/schemas/DeclinedNews'
      - $ref: '#/components/schemas/InvitedAgainNews'
      - $ref: '#/components/schemas/UninvitedNews'
      - $ref: '#/components/schemas/RemovedNews'
      - $ref: '#/components/schemas/NewCreatorNews'
      - $ref: '#/components/schemas/TimeoutNews'
      - $ref: '#/components/schemas/ResignedNews'
      - $ref: '#/components/schemas/TurnFinishedNews'
      - $ref: '#/components/schemas/ClubApplicantNews'
      - $ref: '#/components/schemas/ClubAdmittedNews'
      - $ref: '#/components/schemas/ClubRefusedNews'
      - $ref: '#/components/schemas/ClubRemovedNews'
      - $ref: '#/components/schemas/ClubLeaderNews'
      - $ref: '#/components/schemas/ClubMemberNews'
      - $ref: '#/components/schemas/ClubClosedNews'
      - $ref: '#/components/schemas/ReactionNews'
      - $ref: '#/components/schemas/VacationNews'
      - $ref: '#/components/schemas/VacationEndedNews'
      - $ref: '#/components/schemas/DeadlineMovedNews'
      - $ref: '#/components/schemas/DeadlineWarningNews'
      - $ref: '#/components/schemas/EmailNews'
      - $ref: '#/components/schemas/SignedInByMailNews'
      - $ref: '#/components/schemas/WebhookDisabledNews'
      - $ref: '#/components/schemas/TournamentEnteredNews'
      - $ref: '#/components/schemas/TournamentWithdrawnNews'
      - $ref: '#/components/schemas/TournamentRoundNews'
      - $ref: '#/components/schemas/TournamentRestNews'
      - $ref: '#/components/schemas/TournamentRoundOverNews'
      - $ref: '#/components/schemas/TournamentPausedNews'
      - $ref: '#/components/schemas/TournamentResumedNews'
      - $ref: '#/components/schemas/TournamentCorrectedNews'
      - $ref: '#/components/schemas/TournamentFinishedNews'
      - $ref: '#/components/schemas/TournamentAbortedNews'
      - $ref: '#/components/schemas/RestoredNews'
      - $ref: '#/components/schemas/OtherNews'
      discriminator:
        propertyName: type
        mapping:
          recovery_code_replaced: '#/components/schemas/RecoveryCodeReplacedNews'
          created: '#/components/schemas/CreatedNews'
          changed: '#/components/schemas/ChangedNews'
          started: '#/components/schemas/StartedNews'
          your_turn: '#/components/schemas/YourTurnNews'
          proposal: '#/components/schemas/ProposalNews'
          proposal_ended: '#/components/schemas/ProposalEndedNews'
          pause_ended: '#/components/schemas/PauseEndedNews'
          show_up: '#/components/schemas/ShowUpNews'
          ended: '#/components/schemas/EndedNews'
          invitation: '#/components/schemas/InvitationNews'
          turn_passed: '#/components/schemas/TurnPassedNews'
          invite_replaced: '#/components/schemas/InviteReplacedNews'
          renamed: '#/components/schemas/RenamedNews'
          joined: '#/components/schemas/JoinedNews'
          left: '#/components/schemas/LeftNews'
          declined: '#/components/schemas/DeclinedNews'
          invited_again: '#/components/schemas/InvitedAgainNews'
          uninvited: '#/components/schemas/UninvitedNews'
          removed: '#/components/schemas/RemovedNews'
          new_creator: '#/components/schemas/NewCreatorNews'
          timeout: '#/components/schemas/TimeoutNews'
          resigned: '#/components/schemas/ResignedNews'
          turn_finished: '#/components/schemas/TurnFinishedNews'
          club_applicant: '#/components/schemas/ClubApplicantNews'
          club_admitted: '#/components/schemas/ClubAdmittedNews'
          club_refused: '#/components/schemas/ClubRefusedNews'
          club_removed: '#/components/schemas/ClubRemovedNews'
          club_leader: '#/components/schemas/ClubLeaderNews'
          club_member: '#/components/schemas/ClubMemberNews'
          club_closed: '#/components/schemas/ClubClosedNews'
          reaction: '#/components/schemas/ReactionNews'
          vacation: '#/components/schemas/VacationNews'
          vacation_ended: '#/components/schemas/VacationEndedNews'
          deadline_moved: '#/components/schemas/DeadlineMovedNews'
          deadline_warning: '#/components/schemas/DeadlineWarningNews'
          email: '#/components/schemas/EmailNews'
          signed_in_by_mail: '#/components/schemas/SignedInByMailNews'
          webhook_disabled: '#/components/schemas/WebhookDisabledNews'
          tournament_entered: '#/components/schemas/TournamentEnteredNews'
          tournament_withdrawn: '#/components/schemas/TournamentWithdrawnNews'
          tournament_round: '#/components/schemas/TournamentRoundNews'
          tournament_rest: '#/components/schemas/TournamentRestNews'
          tournament_round_over: '#/components/schemas/TournamentRoundOverNews'
          tournament_paused: '#/components/schemas/TournamentPausedNews'
          tournament_resumed: '#/components/schemas/TournamentResumedNews'
          tournament_corrected: '#/components/schemas/TournamentCorrectedNews'
          tournament_finished: '#/components/schemas/TournamentFinishedNews'
          tournament_aborted: '#/components/schemas/TournamentAbortedNews'
          restored: '#/components/schemas/RestoredNews'
          OtherNews: '#/components/schemas/OtherNews'
    PositionPlayer:
      type: object
      properties:
        mole:
          type:
          - string
          - 'null'
          description: Null before it has a start, and after a resignation.
        rank:
          type:
          - integer
          - 'null'
          description: Null while racing.
        resigned:
          type: boolean
        holding_danger:
          type: boolean
      required:
      - holding_danger
      - mole
      - rank
      - resigned
      additionalProperties: true
    PositionCard:
      type: object
      properties:
        open:
          type:
          - string
          - 'null'
          description: The sides that it opens to. Null for a danger card.
        placed_on_turn:
          type: integer
      required:
      - open
      - placed_on_turn
      additionalProperties: true
    Position:
      type: object
      properties:
        starter:
          type: integer
        players:
          type: array
          description: By seat.
          items:
            $ref: '#/components/schemas/PositionPlayer'
        cards:
          type: object
          description: By cell.
          additionalProperties:
            $ref: '#/components/schemas/PositionCard'
        pile:
          $ref: '#/components/schemas/Pile'
        turn:
          $ref: '#/components/schemas/Turn'
      required:
      - cards
      - pile
      - players
      - starter
      - turn
      additionalProperties: true
      description: The position at which a game begins. Its fields mean the same as those of a game.
    Seat:
      type: object
      properties:
        kind:
          type: string
          enum:
          - human
          - bot
          - open
        colour:
          type:
          - string
          - 'null'
          description: Null for an open seat.
          enum:
          - red
          - blue
          - green
          - yellow
          - null
        level:
          type:
          - string
          - 'null'
          description: Only for a bot.
          enum:
          - easy
          - normal
          - hard
          - master
          - null
      required:
      - colour
      - kind
      additionalProperties: true
    CreatedEvent:
      type: object
      properties:
        visibility:
          type: string
          enum:
          - private
          - public
        board:
          $ref: '#/components/schemas/Board'
        options:
          $ref: '#/components/schemas/Options'
        rules_version:
          type: integer
          description: The version of the rules that the game began under.
        clock:
          description: An old event may lack it.
          anyOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
        hints:
          type: boolean
          description: An old event may lack it.
        rated:
          type: boolean
          description: Only in a rated game.
        seq:
          type: integer
          description: Counts from 1 without gaps. A preview's events have none.
        time:
          type: string
          format: date-time
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        state:
          description: 'Only with `?include=state`: the game after this event, as `?version=` shows it.'
          $ref: '#/components/schemas/Game'
        type:
          type: string
          const: created
        origin:
          description: Only if the game begins at a position of another game.
          $ref: '#/components/schemas/Origin'
        position:
          description: Only with `origin`.
          $ref: '#/components/schemas/Position'
        commitment:
          type: string
          description: The hex SHA-256 of the game's secret.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
      required:
      - board
      - commitment
      - options
      - rules_version
      - seats
      - time
      - type
      - visibility
      additionalProperties: true
      description: The first event of every game.
    JoinedEvent:
      type: object
      properties:
        kind:
          type: string
          enum:
          - human
          - bot
          - open
        colour:
          type:
          - string
          - 'null'
          description: Null for an open seat.
          enum:
          - red
          - blue
          - green
          - yellow
          - null
        level:
          type:
          - string
          - 'null'
          description: Only for a bot.
          enum:
          - easy
          - normal
          - hard
          - master
          - null
        seq:
          type: integer
          description: Counts from 1 without gaps. A preview's events have none.
        time:
          type: string
          format: date-time
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        state:
          description: 'Only with `?include=state`: the game after this event, as `?version=` shows it.'
          $ref: '#/components/schemas/Game'
        type:
          type: string
          const: joined
        seat:
          type: integer
      required:
      - colour
      - kind
      - seat
      - time
      - type
      additionalProperties: true
      description: An open seat was taken.
    LeftEvent:
      type: object
      properties:
        seq:
          type: integer
          description: Counts from 1 without gaps. A preview's events have none.
        time:
          type: string
          format: date-time
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        state:
          description: 'Only with `?include=state`: the game after this event, as `?version=` shows it.'
          $ref: '#/components/schemas/Game'
        type:
          type: string
          const: left
        seat:
          type: integer
      required:
      - seat
      - time
      - type
      additionalProperties: true
      description: A seat of a waiting game is open again.
    DeclinedEvent:
      type: object
      properties:
        seq:
          type: integer
          description: Counts from 1 without gaps. A preview's events have none.
        time:
          type: string
          format: date-time
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        state:
          description: 'Only with `?include=state`: the game after this event, as `?version=` shows it.'
          $ref: '#/components/schemas/Game'
        type:
          type: string
          const: declined
        seat:
          type: integer
      required:
      - seat
      - time
      - type
      additionalProperties: true
      description: The player for whom this seat was kept said no.
    TimeoutEvent:
      type: object
      properties:
        seq:
          type: integer
          description: Counts from 1 without gaps. A preview's events have none.
        time:
          type: string
          format: date-time
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        state:
          description: 'Only with `?include=state`: the game after this event, as `?version=` shows it.'
          $ref: '#/components/schemas/Game'
        type:
          type: string
          const: timeout
        turn:
          type: integer
        seat:
          type: integer
        outcome:
          type: string
          enum:
          - bot
          - resign
      required:
      - outcome
      - seat
      - time
      - turn
      - type
      additionalProperties: true
      description: The person on turn ran out of time. The actions that follow from it are `automatic`.
    StartedEvent:
      type: object
      properties:
        seq:
          type: integer
          description: Counts from 1 without gaps. A preview's events have none.
        time:
          type: string
          format: date-time
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        state:
          description: 'Only with `?include=state`: the game after this event, as `?version=` shows it.'
          $ref: '#/components/schemas/Game'
        type:
          type: string
          const: started
        starter:
          type: integer
        tied:
          type: array
          description: The seats between which the lot was drawn; one if there was no tie.
          items:
            type: integer
        salt:
          type: string
      required:
      - salt
      - starter
      - tied
      - time
      - type
      additionalProperties: true
    ActionEvent:
      type: object
      properties:
        seq:
          type: integer
          description: Counts from 1 without gaps. A preview's events have none.
        time:
          type: string
          format: date-time
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        state:
          description: 'Only with `?include=state`: the game after this event, as `?version=` shows it.'
          $ref: '#/components/schemas/Game'
        type:
          type: string
          const: action
        turn:
          type: integer
        seat:
          type: integer
        action:
          $ref: '#/components/schemas/Action'
        cost:
          type: integer
          description: The points that it took. A draw is paid for when its card is placed.
        points_left:
          type: integer
          description: 0 if the turn ended.
        turn_ended:
          type:
          - string
          - 'null'
          description: Why the turn ended, if it did.
          enum:
          - spent
          - no_action
          - danger
          - arrival
          - resignation
          - null
        die:
          type: integer
          description: After a roll.
        card:
          type: string
          description: 'After a draw: a shape, or `danger`.'
        automatic:
          type: boolean
          description: 'True if the server did it for a person: after a time-out or a deletion.'
        auto_roll:
          type: boolean
          description: True for a roll that the server made because the player has `auto_roll`.
        was:
          type: string
          description: The form that a turned or moved tunnel card had.
        from:
          type: string
          description: Where the mole was, if it moved or left.
      required:
      - action
      - cost
      - points_left
      - seat
      - time
      - turn
      - turn_ended
      - type
      additionalProperties: true
      description: An accepted action, with all that is needed to narrate it.
    TakenBackEvent:
      type: object
      properties:
        seq:
          type: integer
          description: Counts from 1 without gaps. A preview's events have none.
        time:
          type: string
          format: date-time
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        state:
          description: 'Only with `?include=state`: the game after this event, as `?version=` shows it.'
          $ref: '#/components/schemas/Game'
        type:
          type: string
          const: taken_back
        turn:
          type: integer
          description: The turn that goes on.
        seat:
          type: integer
          description: Who took a move back, and is on turn.
        to_version:
          type: integer
      required:
      - seat
      - time
      - to_version
      - turn
      - type
      additionalProperties: true
      description: The position is again that of `to_version`. The events between the two stay in the history, but do not
        count.
    EndedEvent:
      type: object
      properties:
        seq:
          type: integer
          description: Counts from 1 without gaps. A preview's events have none.
        time:
          type: string
          format: date-time
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        state:
          description: 'Only with `?include=state`: the game after this event, as `?version=` shows it.'
          $ref: '#/components/schemas/Game'
        type:
          type: string
          const: ended
        status:
          type: string
          enum:
          - finished
          - aborted
        end_reason:
          type:
          - string
          - 'null'
          description: 'What happened last, once finished: arrival, resignation, turn_limit. More may come.'
        winner:
          type:
          - integer
          - 'null'
        cause:
          type: string
          description: The game's `abort_reason`, if it is aborted. An old event may lack it.
        ranks:
          type: array
          description: By seat.
          items:
            type:
            - integer
            - 'null'
      required:
      - end_reason
      - ranks
      - status
      - time
      - type
      - winner
      additionalProperties: true
      description: The last event of a game that is over.
    OtherEvent:
      type: object
      properties:
        seq:
          type: integer
          description: Counts from 1 without gaps. A preview's events have none.
        time:
          type: string
          format: date-time
        text:
          type: string
          description: 'Only with `?include=text`: words to show. They hold names, so escape them.'
        state:
          description: 'Only with `?include=state`: the game after this event, as `?version=` shows it.'
          $ref: '#/components/schemas/Game'
        type:
          type: string
          not:
            enum:
            - created
            - joined
            - left
            - declined
            - timeout
            - started
            - action
            - taken_back
            - ended
      required:
      - time
      - type
      additionalProperties: true
      description: A type that a later release added. Ignore it.
    Event:
      oneOf:
      - $ref: '#/components/schemas/CreatedEvent'
      - $ref: '#/components/schemas/JoinedEvent'
      - $ref: '#/components/schemas/LeftEvent'
      - $ref: '#/components/schemas/DeclinedEvent'
      - $ref: '#/components/schemas/TimeoutEvent'
      - $ref: '#/components/schemas/StartedEvent'
      - $ref: '#/components/schemas/ActionEvent'
      - $ref: '#/components/schemas/TakenBackEvent'
      - $ref: '#/components/schemas/EndedEvent'
      - $ref: '#/components/schemas/OtherEvent'
      discriminator:
        propertyName: type
        mapping:
          created: '#/components/schemas/CreatedEvent'
          joined: '#/components/schemas/JoinedEvent'
          left: '#/components/schemas/LeftEvent'
          declined: '#/components/schemas/DeclinedEvent'
          timeout: '#/components/schemas/TimeoutEvent'
          started: '#/components/schemas/StartedEvent'
          action: '#/components/schemas/ActionEvent'
          taken_back: '#/components/schemas/TakenBackEvent'
          ended: '#/components/schemas/EndedEvent'
          OtherEvent: '#/components/schemas/OtherEvent'
    MoveResult:
      type: object
      properties:
        game:
          $ref: '#/components/schemas/Game'
        events:
          type: array
          description: What the move added to the history. That includes the next player's start or roll, if the server made
            it.
          items:
            $ref: '#/components/schemas/Event'
      required:
      - events
      - game
      additionalProperties: true
    OwnSeat:
      type: object
      properties:
        game:
          type: string
        seat:
          type: integer
        age:
          type:
          - integer
          - 'null'
          description: Erased at the start.
        seen_mole:
          type: boolean
          description: Erased likewise.
        entropy:
          type: string
          description: Part of the game's `salt` from the start on.
        starts:
          type: array
          description: Erased when it is the seat's turn to choose.
          items:
            type: string
        failed_proposals:
          type: integer
          description: How many in a row were not accepted. Erased when the game ends.
        last_proposed_at:
          type: string
          format: date-time
          description: Only with `failed_proposals`.
      required:
      - age
      - entropy
      - game
      - seat
      - seen_mole
      - starts
      additionalProperties: true
      description: What is stored about a player's seat, and no game shows.
    PastRating:
      type: object
      properties:
        number:
          type: integer
          description: After which of the account's rated games, from 1.
        date:
          type: string
          format: date
          description: In UTC.
        value:
          type: integer
      required:
      - date
      - number
      - value
      additionalProperties: true
    OwnClub:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        role:
          type: string
          description: '`leader`, `member` or `pupil`.'
        since:
          type: string
          format: date-time
      required:
      - id
      - name
      - role
      - since
      additionalProperties: true
    Application:
      type: object
      properties:
        id:
          type: string
          description: The club's.
        role:
          type: string
          description: '`applicant`'
        since:
          type: string
          format: date-time
      required:
      - id
      - role
      - since
      additionalProperties: true
    Opponent:
      type: object
      properties:
        games:
          type: integer
        won:
          type: integer
        lost:
          type: integer
        id:
          type: string
          description: The account's id.
        name:
          type: string
          description: 'Text that a user wrote: escape it.'
        bot:
          type: boolean
          description: A bot account. Mark it.
      required:
      - bot
      - games
      - id
      - lost
      - name
      - won
      additionalProperties: true
    Block:
      type: object
      properties:
        id:
          type: string
          description: The account's id.
        name:
          type:
          - string
          - 'null'
          description: As the caller saw it when they made the block. Null if they could not.
        bot:
          type: boolean
          description: A bot account. Mark it.
        created_at:
          type: string
          format: date-time
      required:
      - bot
      - created_at
      - id
      - name
      additionalProperties: true
    BetterMove:
      type: object
      properties:
        version:
          type: integer
          description: The game's version at which the actions are legal.
        actions:
          type: array
          description: In order.
          items:
            $ref: '#/components/schemas/Action'
      required:
      - actions
      - version
      additionalProperties: true
      description: What to do instead, up to the next card or the turn's end.
    AnalysedTurn:
      type: object
      properties:
        number:
          type: integer
          description: From 1, or from the turn in which a game with an `origin` began.
        seat:
          type: integer
          description: Whose turn it was.
        version:
          type: integer
          description: The game's version after the turn.
        chances:
          type: array
          description: Each seat's chance to win after the turn, from 0 to 1.
          items:
            type: number
        chances_before:
          type: array
          description: 'Only in the first turn of a game with an `origin`: the chances at that position.'
          items:
            type: number
        luck:
          type: number
          description: The chance that the die and cards gave the seat, against the mean of what could come.
        loss:
          type: number
          description: The chance that the seat's choices cost, against the best found. 0 or more.
        merit:
          type: number
          description: The chance that its first choice gained, against a middling one. 0 or more.
        automatic:
          type: boolean
          description: A bot played some of it, as the player's time had run out.
        interrupted:
          type: boolean
          description: A resignation or the turn limit moved the chances. It is no turning point.
        verdict:
          type: string
          description: 'By `loss`: `best` from 0, `good` from 0.01, `mistake` from 0.05, `blunder` from 0.15.'
        better:
          description: For the choice that cost most. Null if the verdict is `best`.
          anyOf:
          - $ref: '#/components/schemas/BetterMove'
          - type: 'null'
      required:
      - automatic
      - better
      - chances
      - interrupted
      - loss
      - luck
      - merit
      - number
      - seat
      - verdict
      - version
      additionalProperties: true
    AnalysedPlayer:
      type: object
      properties:
        seat:
          type: integer
        luck:
          type: number
          description: The sum over its turns.
        loss:
          type: number
          description: The sum over its turns.
        best_turn:
          type:
          - integer
          - 'null'
          description: Of its own `best` and `good` turns, the one of most `merit`.
      required:
      - best_turn
      - loss
      - luck
      - seat
      additionalProperties: true
    ExportedAnalysis:
      type: object
      properties:
        model:
          type: string
          description: Names the model. The same model gives the same analysis.
        turns:
          type: array
          items:
            $ref: '#/components/schemas/AnalysedTurn'
        players:
          type: array
          items:
            $ref: '#/components/schemas/AnalysedPlayer'
        luckiest:
          type:
          - integer
          - 'null'
          description: The seat whose `luck` is positive, and 0.15 or more above every other's.
        unluckiest:
          type:
          - integer
          - 'null'
          description: The seat whose `luck` is negative, and as far below every other's.
        turning_points:
          type: array
          description: Up to 3 turns that moved a chance most, and by 0.08 or more.
          items:
            type: integer
        game:
          type: string
          description: The game's id.
      required:
      - game
      - luckiest
      - model
      - players
      - turning_points
      - turns
      - unluckiest
      additionalProperties: true
    EmailConfirmation:
      type: object
      properties:
        time:
          type: string
          format: date-time
      required:
      - time
      additionalProperties: true
      description: All that is kept of an earlier address, beside the code in its links.
    Webhook:
      type: object
      properties:
        id:
          type: string
        url:
          type: string
        types:
          type:
          - array
          - 'null'
          description: The types of item that it gets. Null for all.
          items:
            type: string
        created_at:
          type: string
          format: date-time
        token_id:
          type:
          - string
          - 'null'
          description: The `play` token that made it, and that it goes with. Else null.
        disabled_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When its receiver answered 410. It has got nothing since.
      required:
      - created_at
      - disabled_at
      - id
      - token_id
      - types
      - url
      additionalProperties: true
    PushSubscription:
      type: object
      properties:
        id:
          type: string
        endpoint:
          type: string
        token_id:
          type: string
          description: The token that made it, and that it goes with.
        created_at:
          type: string
          format: date-time
      required:
      - created_at
      - endpoint
      - id
      - token_id
      additionalProperties: true
    Share:
      type: object
      properties:
        id:
          type: string
        game:
          type: string
          description: The game's id.
        account:
          type: string
          description: The player who made it.
        created_at:
          type: string
          format: date-time
      required:
      - account
      - created_at
      - game
      - id
      additionalProperties: true
    Authorization:
      type: object
      properties:
        client_id:
          type: string
        redirect_uri:
          type: string
        scope:
          type: string
        created_at:
          type: string
          format: date-time
      required:
      - client_id
      - created_at
      - redirect_uri
      - scope
      additionalProperties: true
      description: A yes to an app, of the last day. The app's token is among the tokens.
    Standing:
      type: object
      properties:
        account:
          type:
          - string
          - 'null'
          description: Null once it is deleted.
        name:
          type:
          - string
          - 'null'
          description: 'Likewise. Text that a user wrote: escape it.'
        bot:
          type: boolean
          description: It is a bot account. Mark it.
        rank:
          type: integer
          description: Those with the same points and tiebreak share one.
        points:
          type: number
          description: The sum of the entrant's `points` in the pairings.
        tiebreak:
          type: number
          description: In a Swiss, the sum of the opponents' points (Buchholz). In a round robin, the points of those beaten,
            and half of those drawn with (Sonneborn-Berger). Unplayed rounds are made up for by FIDE's rules.
        withdrawn:
          type: boolean
          description: It left, was removed or was absent, and is not paired unless it returns.
        absent:
          type: boolean
          description: Since `from_round`, it let the time run out in a game without opening it.
        from_round:
          type: integer
          description: 1, or its first round after a late entry or after its latest return.
      required:
      - absent
      - account
      - bot
      - from_round
      - name
      - points
      - rank
      - tiebreak
      - withdrawn
      additionalProperties: true
    OwnTournament:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        club:
          type:
          - string
          - 'null'
        status:
          type: string
          enum:
          - waiting
          - active
          - finished
          - aborted
        made_by_me:
          type: boolean
        place:
          anyOf:
          - $ref: '#/components/schemas/Standing'
          - type: 'null'
      required:
      - club
      - id
      - made_by_me
      - name
      - place
      - status
      additionalProperties: true
    TournamentRemoval:
      type: object
      properties:
        tournament:
          type: string
          description: Its id.
      required:
      - tournament
      additionalProperties: true
      description: The organiser has taken the account out. This is kept until the tournament starts, ends or gets a new code.
    Report:
      type: object
      properties:
        kind:
          type: string
          description: '`account`, `club` or `tournament`.'
        id:
          type: string
        created_at:
          type: string
          format: date-time
      required:
      - created_at
      - id
      - kind
      additionalProperties: true
    Export:
      type: object
      properties:
        account:
          $ref: '#/components/schemas/Account'
        tokens:
          type: array
          items:
            $ref: '#/components/schemas/Token'
        feed:
          type: array
          items:
            $ref: '#/components/schemas/FeedItem'
        games:
          type: array
          description: Each with all its events.
          items:
            $ref: '#/components/schemas/MoveResult'
        seats:
          type: array
          description: The account's own, where there is more to them than the game shows.
          items:
            $ref: '#/components/schemas/OwnSeat'
        ratings:
          type: array
          items:
            $ref: '#/components/schemas/PastRating'
        clubs:
          type: array
          items:
            $ref: '#/components/schemas/OwnClub'
        applications:
          type: array
          description: Where it waits to be admitted.
          items:
            $ref: '#/components/schemas/Application'
        opponents:
          type: array
          items:
            $ref: '#/components/schemas/Opponent'
        blocks:
          type: array
          items:
            $ref: '#/components/schemas/Block'
        analyses:
          type: array
          items:
            $ref: '#/components/schemas/ExportedAnalysis'
        email_confirmations:
          type: array
          items:
            $ref: '#/components/schemas/EmailConfirmation'
        webhooks:
          type: array
          items:
            $ref: '#/components/schemas/Webhook'
        push_subscriptions:
          type: array
          items:
            $ref: '#/components/schemas/PushSubscription'
        shares:
          type: array
          items:
            $ref: '#/components/schemas/Share'
        authorizations:
          type: array
          items:
            $ref: '#/components/schemas/Authorization'
        tournaments:
          type: array
          items:
            $ref: '#/components/schemas/OwnTournament'
        tournament_removals:
          type: array
          items:
            $ref: '#/components/schemas/TournamentRemoval'
        reports:
          type: array
          description: Those that it has made.
          items:
            $ref: '#/components/schemas/Report'
      required:
      - account
      - analyses
      - applications
      - authorizations
      - blocks
      - clubs
      - email_confirmations
      - feed
      - games
      - opponents
      - push_subscriptions
      - ratings
      - reports
      - seats
      - shares
      - tokens
      - tournament_removals
      - tournaments
      - webhooks
      additionalProperties: true
    Session:
      type: object
      properties:
        id:
          type: string
          description: The account's id.
        name:
          type: string
          description: The account's name.
        bot:
          type: boolean
          description: It is a bot account.
        pupil_of:
          type:
          - string
          - 'null'
          description: The id of the club that looks after it. Null unless it is a pupil.
        scope:
          type: string
          description: The token's. `read` only reads, `play` also plays and manages its own webhooks and pushes, and `account`
            does all.
          enum:
          - read
          - play
          - account
        token:
          type: string
          description: 'Send it as `Authorization: Bearer TOKEN`. It is shown only once.'
      required:
      - bot
      - id
      - name
      - pupil_of
      - scope
      - token
      additionalProperties: true
    SignIn:
      type: object
      properties:
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 40
          description: Tells the token from your others, such as its device's name.
          x-default: null
        recovery_code:
          type: string
          minLength: 1
          maxLength: 100
          description: From the sign-up.
        link_code:
          type: string
          minLength: 1
          maxLength: 100
          description: From `POST /v1/me/link-codes`.
        mail_code:
          type: string
          minLength: 1
          maxLength: 100
          description: From the mail that `POST /v1/sign-in-mails` sends.
      additionalProperties: false
      description: Give one of the three codes. Case and dashes do not matter.
    LinkCode:
      type: object
      properties:
        code:
          type: string
          description: Good once, at `POST /v1/sessions`, unless the token that made it is revoked.
        scope:
          type: string
          description: '`read` only reads, `play` also plays and manages its own webhooks and pushes, and `account` does all.'
          enum:
          - read
          - play
          - account
        expires_at:
          type: string
          format: date-time
      required:
      - code
      - expires_at
      - scope
      additionalProperties: true
    Grant:
      type: object
      properties:
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 40
          description: Tells the token from your others, such as its device's name.
          x-default: null
        scope:
          type: string
          description: '`read` only reads, `play` also plays and manages its own webhooks and pushes, and `account` does all.
            By default, `"play"`.'
          enum:
          - read
          - play
          - account
          x-default: play
      additionalProperties: false
    NewToken:
      type: object
      properties:
        id:
          type: string
        name:
          type:
          - string
          - 'null'
        scope:
          type: string
          description: '`read` only reads, `play` also plays and manages its own webhooks and pushes, and `account` does all.'
          enum:
          - read
          - play
          - account
        app:
          type:
          - string
          - 'null'
          description: The origin that got it by OAuth. Null for a device or a script.
        created_at:
          type: string
          format: date-time
        current:
          type: boolean
          description: This request came with it.
        token:
          type: string
          description: It is shown only once.
      required:
      - app
      - created_at
      - current
      - id
      - name
      - scope
      - token
      additionalProperties: true
    TokenPage:
      type: object
      properties:
        items:
          type: array
          description: This page's items.
          items:
            $ref: '#/components/schemas/Token'
        next:
          type:
          - string
          - 'null'
          description: Send it as `after` for the next page. Null on the last one.
      required:
      - items
      - next
      additionalProperties: true
    Rename:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
          description: In any script. It need not be unique.
      required:
      - name
      additionalProperties: false
    FeedPage:
      type: object
      properties:
        items:
          type: array
          description: This page's items.
          items:
            $ref: '#/components/schemas/FeedItem'
        next:
          type:
          - integer
          - 'null'
          description: Send it as `after` for the next page. Null on the last one.
      required:
      - items
      - next
      additionalProperties: true
    ChangedResource:
      type: object
      properties:
        path:
          type: string
          description: As you sent it.
        status:
          type: integer
          description: What a GET would have got, such as 200 or 404.
        etag:
          type:
          - string
          - 'null'
          description: Send it with your next request. Null after an error.
        body:
          type: object
          description: The GET's response, or its problem.
          additionalProperties: {}
      required:
      - body
      - etag
      - path
      - status
      additionalProperties: true
    Changes:
      type: object
      properties:
        changed:
          type: array
          description: Empty if the time is up.
          items:
            $ref: '#/components/schemas/ChangedResource'
      required:
      - changed
      additionalProperties: true
    WatchedResource:
      type: object
      properties:
        path:
          type: string
          minLength: 1
          maxLength: 500
          pattern: ^/v1/[!-~]+$
          description: The path of a GET, with its query.
        etag:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: The `ETag` of the response that you have. Without it, the resource counts as changed.
          x-default: null
      required:
      - path
      additionalProperties: false
    Watch:
      type: object
      properties:
        resources:
          type: array
          minItems: 1
          maxItems: 100
          items:
            $ref: '#/components/schemas/WatchedResource'
      required:
      - resources
      additionalProperties: false
    Record:
      type: object
      properties:
        format:
          type: string
          description: '`mucki-record`'
        format_version:
          type: integer
          description: 2 if the game has a take-back or an `origin`, and otherwise 1.
        game:
          description: As somebody without a seat would see it.
          $ref: '#/components/schemas/Game'
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
      required:
      - events
      - format
      - format_version
      - game
      additionalProperties: true
    EventPage:
      type: object
      properties:
        items:
          type: array
          description: This page's items.
          items:
            $ref: '#/components/schemas/Event'
        next:
          type:
          - integer
          - 'null'
          description: Send it as `after` for the next page. Null on the last one.
      required:
      - items
      - next
      additionalProperties: true
    PlayedTurn:
      type: object
      properties:
        turn:
          type: integer
          description: Turn 0 also holds all that came before the starts were chosen.
        seat:
          type:
          - integer
          - 'null'
          description: Who played it or ran out of time. Null in turn 0, and if all it has is resignations.
        die:
          type:
          - integer
          - 'null'
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        undone:
          type: array
          description: The `seq` of each of these events that was taken back later.
          items:
            type: integer
      required:
      - die
      - events
      - seat
      - turn
      - undone
      additionalProperties: true
    TurnPage:
      type: object
      properties:
        items:
          type: array
          description: This page's items.
          items:
            $ref: '#/components/schemas/PlayedTurn'
        next:
          type:
          - integer
          - 'null'
          description: Send it as `after` for the next page. Null on the last one.
      required:
      - items
      - next
      additionalProperties: true
    MyGamePage:
      type: object
      properties:
        items:
          type: array
          description: This page's items.
          items:
            $ref: '#/components/schemas/Game'
        next:
          type:
          - string
          - 'null'
          description: Send it as `after` for the next page. Null on the last one.
        feed_seq:
          type: integer
          description: Following the feed from here misses nothing.
      required:
      - feed_seq
      - items
      - next
      additionalProperties: true
    GamePage:
      type: object
      properties:
        items:
          type: array
          description: This page's items.
          items:
            $ref: '#/components/schemas/Game'
        next:
          type:
          - string
          - 'null'
          description: Send it as `after` for the next page. Null on the last one.
      required:
      - items
      - next
      additionalProperties: true
    Results:
      type: object
      properties:
        won:
          type: integer
        lost:
          type: integer
        undecided:
          type: integer
          description: Ended at the turn limit with no winner.
      required:
      - lost
      - undecided
      - won
      additionalProperties: true
      description: 'Games against somebody else, bots included, that were finished, or won before the rest was aborted.


        A game that began at a position does not count.'
    LegalActions:
      type: object
      properties:
        version:
          type: integer
        seat:
          type:
          - integer
          - 'null'
          description: The seat on turn. Null unless the game is active.
        actions:
          type: array
          description: Each can be posted as it is. `resign` is not listed.
          items:
            $ref: '#/components/schemas/Action'
      required:
      - actions
      - seat
      - version
      additionalProperties: true
    Batch:
      type: object
      properties:
        actions:
          type: array
          minItems: 1
          maxItems: 16
          description: Their own `version` is ignored.
          items:
            $ref: '#/components/schemas/Action'
        version:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: 'The game''s version as the player saw it. If the game has moved on: 409.'
        why:
          type: string
          description: Ignored, so that a hint can be posted as it is.
        motive:
          type: string
          description: Ignored likewise.
      required:
      - actions
      additionalProperties: false
      description: 'Several actions of one turn: all or none. A roll or draw may only come last.'
    Preview:
      type: object
      properties:
        game:
          $ref: '#/components/schemas/Game'
        events:
          type: array
          description: What the move added to the history. That includes the next player's start or roll, if the server made
            it.
          items:
            $ref: '#/components/schemas/Event'
        preview:
          type: boolean
          description: 'Always true: nothing was stored.'
      required:
      - events
      - game
      - preview
      additionalProperties: true
    Empty:
      type: object
      properties: {}
      additionalProperties: false
      description: No body is needed.
    NewProposal:
      type: object
      properties:
        type:
          type: string
          enum:
          - take_back
          - pause
          - resume
          - abort
        until:
          type:
          - string
          - 'null'
          description: 'Only for a pause: when it ends, at most 30 days from now. By default after 30 days.'
          format: date-time
          x-default: null
      required:
      - type
      additionalProperties: false
    Place:
      type: object
      properties:
        rank:
          type: integer
        id:
          type: string
        name:
          type: string
        rating:
          $ref: '#/components/schemas/Rating'
      required:
      - id
      - name
      - rank
      - rating
      additionalProperties: true
    Leaderboard:
      type: object
      properties:
        items:
          type: array
          description: This page's items.
          items:
            $ref: '#/components/schemas/Place'
        next:
          type:
          - string
          - 'null'
          description: Send it as `after` for the next page. Null on the last one.
      required:
      - items
      - next
      additionalProperties: true
    Club:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
          description: 'Text that a user wrote: escape it.'
        code:
          type:
          - string
          - 'null'
          description: Shown only to a leader's token with the scope `account`.
        role:
          type: string
          description: 'The caller''s: `leader`, `member` or `pupil`.'
        members:
          type: integer
          description: How many it has, with its leaders and pupils.
        pupils:
          type: integer
        applicants:
          type:
          - integer
          - 'null'
          description: How many wait to be admitted. Shown only to a leader.
        created_at:
          type: string
          format: date-time
      required:
      - applicants
      - code
      - created_at
      - id
      - members
      - name
      - pupils
      - role
      additionalProperties: true
    NewClub:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
          description: In any script. Only its members see it.
        founder_code:
          type:
          - string
          - 'null'
          minLength: 0
          maxLength: 100
          description: Needed where the operator has set one.
          x-default: null
      required:
      - name
      additionalProperties: false
    ClubCode:
      type: object
      properties:
        code:
          type: string
          minLength: 1
          maxLength: 100
          description: Case and dashes do not matter.
      required:
      - code
      additionalProperties: false
    ClubPage:
      type: object
      properties:
        items:
          type: array
          description: This page's items.
          items:
            $ref: '#/components/schemas/Club'
        next:
          type:
          - string
          - 'null'
          description: Send it as `after` for the next page. Null on the last one.
        applications:
          type: array
          description: Where it waits to be admitted.
          items:
            $ref: '#/components/schemas/Application'
      required:
      - applications
      - items
      - next
      additionalProperties: true
    ClubName:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
          description: In any script. Only its members see it.
      required:
      - name
      additionalProperties: false
    Member:
      type: object
      properties:
        id:
          type: string
          description: The account's.
        name:
          type: string
          description: 'Text that a user wrote: escape it.'
        bot:
          type: boolean
          description: It is a bot account. Mark it.
        role:
          type: string
          description: '`leader`, `member` or `pupil`. Among the applicants, `applicant`.'
        since:
          type: string
          format: date-time
      required:
      - bot
      - id
      - name
      - role
      - since
      additionalProperties: true
    MemberPage:
      type: object
      properties:
        items:
          type: array
          description: This page's items.
          items:
            $ref: '#/components/schemas/Member'
        next:
          type:
          - string
          - 'null'
          description: Send it as `after` for the next page. Null on the last one.
      required:
      - items
      - next
      additionalProperties: true
    NewRole:
      type: object
      properties:
        role:
          type: string
          enum:
          - leader
          - member
      required:
      - role
      additionalProperties: false
    OpponentPage:
      type: object
      properties:
        items:
          type: array
          description: This page's items.
          items:
            $ref: '#/components/schemas/Opponent'
        next:
          type:
          - string
          - 'null'
          description: Send it as `after` for the next page. Null on the last one.
      required:
      - items
      - next
      additionalProperties: true
    Score:
      type: object
      properties:
        games:
          type: integer
        won:
          type: integer
        lost:
          type: integer
      required:
      - games
      - lost
      - won
      additionalProperties: true
      description: The caller's, in the games that count in the results. With more players, the better place of the two wins.
    Profile:
      type: object
      properties:
        id:
          type: string
          description: The account's id.
        name:
          type: string
          description: 'Text that a user wrote: escape it.'
        bot:
          type: boolean
          description: A bot account. Mark it.
        rating:
          $ref: '#/components/schemas/Rating'
        results:
          $ref: '#/components/schemas/Results'
        score:
          $ref: '#/components/schemas/Score'
        blocked:
          type: boolean
          description: The caller has blocked them. The other way round is never shown.
      required:
      - blocked
      - bot
      - id
      - name
      - rating
      - results
      - score
      additionalProperties: true
    RatingHistory:
      type: object
      properties:
        items:
          type: array
          description: This page's items.
          items:
            $ref: '#/components/schemas/PastRating'
        next:
          type:
          - integer
          - 'null'
          description: Send it as `after` for the next page. Null on the last one.
      required:
      - items
      - next
      additionalProperties: true
    OnlineBot:
      type: object
      properties:
        id:
          type: string
          description: The account's id.
        name:
          type: string
          description: 'Text that a user wrote: escape it.'
        bot:
          type: boolean
          description: A bot account. Mark it.
        rating:
          $ref: '#/components/schemas/Rating'
      required:
      - bot
      - id
      - name
      - rating
      additionalProperties: true
    BotPage:
      type: object
      properties:
        items:
          type: array
          description: This page's items.
          items:
            $ref: '#/components/schemas/OnlineBot'
        next:
          type:
          - string
          - 'null'
          description: Send it as `after` for the next page. Null on the last one.
      required:
      - items
      - next
      additionalProperties: true
    BlockPage:
      type: object
      properties:
        items:
          type: array
          description: This page's items.
          items:
            $ref: '#/components/schemas/Block'
        next:
          type:
          - string
          - 'null'
          description: Send it as `after` for the next page. Null on the last one.
      required:
      - items
      - next
      additionalProperties: true
    AccountChange:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
          description: In any script. It need not be unique, and is no house bot's.
        language:
          type: string
          description: That of its mails.
          enum:
          - en
          - fr
          - de
        time_zone:
          type: string
          description: An IANA name, such as `Europe/Paris`. Times in words are given in it.
        listed:
          type: boolean
          description: Anybody may see its profile, challenge it, and find it on the leaderboard.
        auto_roll:
          type: boolean
          description: The server rolls for it as soon as its turn begins. Off by default.
      additionalProperties: false
    RecoveryCode:
      type: object
      properties:
        recovery_code:
          type: string
          description: Signs in on any device. It is shown only once, so write it down.
        sign_in_email:
          type: string
          description: The address that can still sign in to the account, if one can. Remove it if it is not yours.
      required:
      - recovery_code
      additionalProperties: true
    NewRecoveryCode:
      type: object
      properties:
        sign_out_others:
          type: boolean
          description: Also revokes every token but this request's, and every link code. Use it if the code was seen. By default,
            `false`.
          x-default: false
      additionalProperties: false
    NewReaction:
      type: object
      properties:
        reaction:
          type: string
          enum:
          - well_dug
          - good_luck
          - good_game
          - oops
          - wow
          - thanks
      required:
      - reaction
      additionalProperties: false
    BoardPage:
      type: object
      properties:
        items:
          type: array
          description: This page's items.
          items:
            $ref: '#/components/schemas/Board'
        next:
          type:
          - string
          - 'null'
          description: Send it as `after` for the next page. Null on the last one.
      required:
      - items
      - next
      additionalProperties: true
    BoardVerdict:
      type: object
      properties:
        fault:
          type:
          - string
          - 'null'
          description: In words, why no game can be played on it. Null if one can.
        max_players:
          type: integer
          description: How many can play on it. 0 with a fault.
      required:
      - fault
      - max_players
      additionalProperties: true
    TunnelCounts:
      type: object
      properties:
        straight:
          type: integer
          minimum: 0
          maximum: 10
        curve:
          type: integer
          minimum: 0
          maximum: 10
        tee:
          type: integer
          minimum: 0
          maximum: 10
        cross:
          type: integer
          minimum: 0
          maximum: 10
      additionalProperties: false
    BoardDraft:
      type: object
      properties:
        rows:
          type: array
          minItems: 0
          maxItems: 200
          description: As for a custom board.
          items:
            type: string
            minLength: 0
            maxLength: 200
        tunnels:
          $ref: '#/components/schemas/TunnelCounts'
      required:
      - rows
      additionalProperties: false
      description: What an editor has so far, however wrong.
    CustomBoard:
      type: object
      properties:
        rows:
          type: array
          minItems: 4
          maxItems: 16
          description: 'Top row first: `.` soil, `#` rock, `S` start, `F` finish.'
          items:
            type: string
            minLength: 4
            maxLength: 16
      required:
      - rows
      additionalProperties: false
    NewClock:
      type: object
      properties:
        seconds_per_turn:
          type: integer
          minimum: 2
          maximum: 2592000
          description: A day or more brings vacations.
        on_timeout:
          type: string
          description: A bot plays that one turn, or the player resigns. By default, `"bot"`.
          enum:
          - bot
          - resign
          x-default: bot
      required:
      - seconds_per_turn
      additionalProperties: false
    NewTunnelMix:
      type: object
      properties:
        straight:
          type: integer
          minimum: 0
          maximum: 10
        curve:
          type: integer
          minimum: 0
          maximum: 10
        tee:
          type: integer
          minimum: 0
          maximum: 10
        cross:
          type: integer
          minimum: 0
          maximum: 10
      additionalProperties: false
      description: How many of the 10 tunnel cards have each shape. A shape that is left out has none.
    NewOptions:
      type: object
      properties:
        variant:
          type: string
          description: 'Danger cards: one for each player, none (`junior`) or all six (`expert`). By default, `"standard"`.'
          enum:
          - standard
          - junior
          - expert
          x-default: standard
        finish:
          type: string
          description: Whether the first arrival ends the game, or all play on for their places. By default, `"first"`.
          enum:
          - first
          - all
          x-default: first
        late_danger:
          type: string
          description: What happens to a danger card that is drawn after points were spent. By default, `"hold"`.
          enum:
          - hold
          - place_now
          x-default: hold
        max_turns:
          type: integer
          minimum: 10
          maximum: 10000
          x-default: 1000
          description: By default, `1000`.
        tunnels:
          $ref: '#/components/schemas/NewTunnelMix'
      additionalProperties: false
    PastPosition:
      type: object
      properties:
        game:
          type: string
          description: A finished game that the caller may see.
        version:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: A version at which that game was active.
      required:
      - game
      - version
      additionalProperties: false
    MySeat:
      type: object
      properties:
        entropy:
          type:
          - string
          - 'null'
          minLength: 0
          maxLength: 64
          pattern: ^[A-Za-z0-9]*$
          description: Mixed into every die and card, so that the server cannot have chosen them.
          x-default: null
        starts:
          type: array
          minItems: 0
          maxItems: 16
          description: When it is this seat's turn to choose a start, the server takes the first of these that is free. If
            none is, the player chooses as usual.
          items:
            type: string
            description: A start of the board.
            pattern: ^[a-p]([1-9]|1[0-6])$
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 40
          description: The seat's own name. Without one, the account's is shown.
          x-default: null
        colour:
          type:
          - string
          - 'null'
          description: By default the first that is free.
          enum:
          - red
          - blue
          - green
          - yellow
          - null
          x-default: null
        seen_mole:
          type: boolean
          description: Whoever alone has seen a real mole starts, unless it is rated. By default, `false`.
          x-default: false
        age:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 150
          description: Else the youngest starts. Never shown; erased at the start.
          x-default: null
        kind:
          type: string
          const: me
      required:
      - kind
      additionalProperties: false
    OpenSeat:
      type: object
      properties:
        kind:
          type: string
          const: open
      required:
      - kind
      additionalProperties: false
    BotSeat:
      type: object
      properties:
        level:
          type: string
          description: '`easy` suits a five-year-old. By default, `"normal"`.'
          enum:
          - easy
          - normal
          - hard
          - master
          x-default: normal
        colour:
          type:
          - string
          - 'null'
          enum:
          - red
          - blue
          - green
          - yellow
          - null
          x-default: null
        kind:
          type: string
          const: bot
      required:
      - kind
      additionalProperties: false
    InvitedSeat:
      type: object
      properties:
        kind:
          type: string
          const: invited
        account:
          type: string
      required:
      - account
      - kind
      additionalProperties: false
      description: Challenges a player that the caller knows.
    NewSeat:
      oneOf:
      - $ref: '#/components/schemas/MySeat'
      - $ref: '#/components/schemas/OpenSeat'
      - $ref: '#/components/schemas/BotSeat'
      - $ref: '#/components/schemas/InvitedSeat'
      discriminator:
        propertyName: kind
        mapping:
          me: '#/components/schemas/MySeat'
          open: '#/components/schemas/OpenSeat'
          bot: '#/components/schemas/BotSeat'
          invited: '#/components/schemas/InvitedSeat'
    NewGame:
      type: object
      properties:
        board:
          oneOf:
          - type: string
            enum:
            - garden
            - crossroads
            - orchard
          - $ref: '#/components/schemas/CustomBoard'
          x-default: garden
          description: By default, `"garden"`.
        clock:
          description: By default no time limit, or three days a turn if it is rated.
          anyOf:
          - $ref: '#/components/schemas/NewClock'
          - type: 'null'
          x-default: null
        options:
          $ref: '#/components/schemas/NewOptions'
        rated:
          type: boolean
          description: Its result changes its players' ratings. It has a built-in board, one seat for each account, no house
            bot and no hints. It always has a clock, and whoever runs out of time resigns. The starter is drawn by lot, and
            leaving in turn 0 costs rating.
        from:
          description: Begins at that position, with that game's board and options, and with new dice and cards. `seats` must
            be as many as it had. By default, the caller takes the seat on turn and `normal` bots take the others. The new
            game counts in no results or ratings.
          anyOf:
          - $ref: '#/components/schemas/PastPosition'
          - type: 'null'
        visibility:
          type: string
          description: Anybody may read and join a public game. By default, `"private"`.
          enum:
          - private
          - public
          x-default: private
        hints:
          type: boolean
          description: Whether players may ask for a hint. By default, `true`.
          x-default: true
        seats:
          type: array
          minItems: 2
          maxItems: 4
          description: By default one `me` and one `open`. Several `me` seats share a device.
          items:
            $ref: '#/components/schemas/NewSeat'
      additionalProperties: false
    JoinByInvite:
      type: object
      properties:
        entropy:
          type:
          - string
          - 'null'
          minLength: 0
          maxLength: 64
          pattern: ^[A-Za-z0-9]*$
          description: Mixed into every die and card, so that the server cannot have chosen them.
          x-default: null
        starts:
          type: array
          minItems: 0
          maxItems: 16
          description: When it is this seat's turn to choose a start, the server takes the first of these that is free. If
            none is, the player chooses as usual.
          items:
            type: string
            description: A start of the board.
            pattern: ^[a-p]([1-9]|1[0-6])$
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 40
          description: The seat's own name. Without one, the account's is shown.
          x-default: null
        colour:
          type:
          - string
          - 'null'
          description: By default the first that is free.
          enum:
          - red
          - blue
          - green
          - yellow
          - null
          x-default: null
        seen_mole:
          type: boolean
          description: Whoever alone has seen a real mole starts, unless it is rated. By default, `false`.
          x-default: false
        age:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 150
          description: Else the youngest starts. Never shown; erased at the start.
          x-default: null
        another_seat:
          type: boolean
          description: Takes a seat although the caller has one. By default, `false`.
          x-default: false
      additionalProperties: false
    Join:
      type: object
      properties:
        entropy:
          type:
          - string
          - 'null'
          minLength: 0
          maxLength: 64
          pattern: ^[A-Za-z0-9]*$
          description: Mixed into every die and card, so that the server cannot have chosen them.
          x-default: null
        starts:
          type: array
          minItems: 0
          maxItems: 16
          description: When it is this seat's turn to choose a start, the server takes the first of these that is free. If
            none is, the player chooses as usual.
          items:
            type: string
            description: A start of the board.
            pattern: ^[a-p]([1-9]|1[0-6])$
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 40
          description: The seat's own name. Without one, the account's is shown.
          x-default: null
        colour:
          type:
          - string
          - 'null'
          description: By default the first that is free.
          enum:
          - red
          - blue
          - green
          - yellow
          - null
          x-default: null
        seen_mole:
          type: boolean
          description: Whoever alone has seen a real mole starts, unless it is rated. By default, `false`.
          x-default: false
        age:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 150
          description: Else the youngest starts. Never shown; erased at the start.
          x-default: null
        another_seat:
          type: boolean
          description: Takes a seat although the caller has one. By default, `false`.
          x-default: false
        invite:
          type:
          - string
          - 'null'
          minLength: 0
          maxLength: 100
          description: Needed for a private game. Case and dashes do not matter.
          x-default: null
      additionalProperties: false
    SeatWishes:
      type: object
      properties:
        entropy:
          type:
          - string
          - 'null'
          minLength: 0
          maxLength: 64
          pattern: ^[A-Za-z0-9]*$
          description: Mixed into every die and card, so that the server cannot have chosen them.
          x-default: null
        starts:
          type: array
          minItems: 0
          maxItems: 16
          description: When it is this seat's turn to choose a start, the server takes the first of these that is free. If
            none is, the player chooses as usual.
          items:
            type: string
            description: A start of the board.
            pattern: ^[a-p]([1-9]|1[0-6])$
      additionalProperties: false
      description: What a player can ask for on taking any seat.
    Removal:
      type: object
      properties:
        account:
          type:
          - string
          - 'null'
          description: Whom to remove. Prefer it to `seat`, as a seat can change hands.
          x-default: null
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 3
          description: Without `account`, whoever has this seat now is removed. With it, that account must have it.
          x-default: null
      additionalProperties: false
    NewBot:
      type: object
      properties:
        level:
          type: string
          description: '`easy` suits a five-year-old. By default, `"normal"`.'
          enum:
          - easy
          - normal
          - hard
          - master
          x-default: normal
        colour:
          type:
          - string
          - 'null'
          enum:
          - red
          - blue
          - green
          - yellow
          - null
          x-default: null
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 3
          description: By default the first open one.
          x-default: null
      additionalProperties: false
    Pairing:
      type: object
      properties:
        entropy:
          type:
          - string
          - 'null'
          minLength: 0
          maxLength: 64
          pattern: ^[A-Za-z0-9]*$
          description: Mixed into every die and card, so that the server cannot have chosen them.
          x-default: null
        board:
          oneOf:
          - type: string
            enum:
            - garden
            - crossroads
            - orchard
          - $ref: '#/components/schemas/CustomBoard'
          x-default: garden
          description: By default, `"garden"`.
        clock:
          description: By default no time limit, or three days a turn if it is rated.
          anyOf:
          - $ref: '#/components/schemas/NewClock'
          - type: 'null'
          x-default: null
        options:
          $ref: '#/components/schemas/NewOptions'
        rated:
          type: boolean
          description: Its result changes its players' ratings. It has a built-in board, one seat for each account, no house
            bot and no hints. It always has a clock, and whoever runs out of time resigns. The starter is drawn by lot, and
            leaving in turn 0 costs rating.
        players:
          type: integer
          minimum: 2
          maximum: 4
          x-default: 2
          description: By default, `2`.
        bots:
          type: boolean
          description: Bots will do as opponents too. By default, `false`.
          x-default: false
      additionalProperties: false
      description: What is left out has the default of a new game, and must match too.
    Vacation:
      type: object
      properties:
        until:
          type:
          - string
          - 'null'
          format: date-time
          description: When it ends at the latest. A seat with fewer days left is back sooner.
        games:
          type: array
          description: The ids of the games whose clock it stops, or lets run again.
          items:
            type: string
        ends:
          type: object
          description: By the id of each running game with vacations, when it ends there. Null where the clock runs.
          additionalProperties:
            type:
            - string
            - 'null'
            format: date-time
      required:
      - ends
      - games
      - until
      additionalProperties: true
    NewVacation:
      type: object
      properties:
        until:
          type:
          - string
          - 'null'
          description: When it ends, at most 14 days from now. By default after 14 days.
          format: date-time
          x-default: null
      additionalProperties: false
    Hint:
      type: object
      properties:
        version:
          type: integer
        actions:
          type: array
          description: Up to the next die or card.
          items:
            $ref: '#/components/schemas/Action'
        why:
          type: string
          description: A short reason, in the language that was asked for.
        motive:
          type: string
          description: 'The reason as a word: start, roll, dig, run, turn, move, clear, block, danger, finish. More may come.'
      required:
      - actions
      - motive
      - version
      - why
      additionalProperties: true
      description: It can be posted as it is, as a batch.
    Analysis:
      type: object
      properties:
        model:
          type: string
          description: Names the model. The same model gives the same analysis.
        turns:
          type: array
          items:
            $ref: '#/components/schemas/AnalysedTurn'
        players:
          type: array
          items:
            $ref: '#/components/schemas/AnalysedPlayer'
        luckiest:
          type:
          - integer
          - 'null'
          description: The seat whose `luck` is positive, and 0.15 or more above every other's.
        unluckiest:
          type:
          - integer
          - 'null'
          description: The seat whose `luck` is negative, and as far below every other's.
        turning_points:
          type: array
          description: Up to 3 turns that moved a chance most, and by 0.08 or more.
          items:
            type: integer
      required:
      - luckiest
      - model
      - players
      - turning_points
      - turns
      - unluckiest
      additionalProperties: true
    AnalysisUnderWay:
      type: object
      properties:
        done:
          type: number
          description: The share of the game that has been analysed, from 0 to 1.
      required:
      - done
      additionalProperties: true
    Lesson:
      type: object
      properties:
        id:
          type: string
        title:
          type: string
        task:
          type: string
          description: One short sentence, in the language that was asked for.
        goal:
          type: string
          description: The cell that the mole must reach, or the danger card must go on.
      required:
      - goal
      - id
      - task
      - title
      additionalProperties: true
    LessonPage:
      type: object
      properties:
        items:
          type: array
          description: This page's items.
          items:
            $ref: '#/components/schemas/Lesson'
        next:
          type:
          - string
          - 'null'
          description: Send it as `after` for the next page. Null on the last one.
      required:
      - items
      - next
      additionalProperties: true
    LessonState:
      type: object
      properties:
        id:
          type: string
        title:
          type: string
        task:
          type: string
          description: One short sentence, in the language that was asked for.
        goal:
          type: string
          description: The cell that the mole must reach, or the danger card must go on.
        status:
          type: string
          description: '`playing`, `solved`, or `missed` if nothing is left to do.'
        hint:
          type: array
          description: The solution's next action, or none once the actions have left it.
          items:
            $ref: '#/components/schemas/Action'
        game:
          description: The position, with the legal actions that the lesson offers. It is not stored.
          $ref: '#/components/schemas/Game'
      required:
      - game
      - goal
      - hint
      - id
      - status
      - task
      - title
      additionalProperties: true
    Attempt:
      type: object
      properties:
        actions:
          type: array
          minItems: 0
          maxItems: 16
          description: All, from the lesson's beginning.
          items:
            $ref: '#/components/schemas/Action'
      additionalProperties: false
    TypedMove:
      type: object
      properties:
        move:
          type: string
          description: The same text as in a plain body.
      required:
      - move
      additionalProperties: false
    NewEmail:
      type: object
      properties:
        email:
          type: string
          minLength: 1
          maxLength: 254
      required:
      - email
      additionalProperties: false
    SignInMail:
      type: object
      properties:
        email_available:
          type: boolean
          description: Whether this server sends mail at all. If not, no mail will come.
      required:
      - email_available
      additionalProperties: true
    NewWebhook:
      type: object
      properties:
        id:
          type: string
        url:
          type: string
        types:
          type:
          - array
          - 'null'
          description: The types of item that it gets. Null for all.
          items:
            type: string
        created_at:
          type: string
          format: date-time
        token_id:
          type:
          - string
          - 'null'
          description: The `play` token that made it, and that it goes with. Else null.
        disabled_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When its receiver answered 410. It has got nothing since.
        secret:
          type: string
          description: Verifies deliveries, as Standard Webhooks says. It is shown only once.
      required:
      - created_at
      - disabled_at
      - id
      - secret
      - token_id
      - types
      - url
      additionalProperties: true
    WebhookRequest:
      type: object
      properties:
        url:
          type: string
          minLength: 1
          maxLength: 2000
          description: Must lead to a public address. Redirects are not followed.
        types:
          type: array
          minItems: 1
          maxItems: 100
          description: The types of feed item to post, such as `your_turn`. By default, all.
          items:
            type: string
            minLength: 1
            maxLength: 40
      required:
      - url
      additionalProperties: false
    WebhookPage:
      type: object
      properties:
        items:
          type: array
          description: This page's items.
          items:
            $ref: '#/components/schemas/Webhook'
        next:
          type:
          - string
          - 'null'
          description: Send it as `after` for the next page. Null on the last one.
      required:
      - items
      - next
      additionalProperties: true
    Delivery:
      type: object
      properties:
        id:
          type: string
          description: Sent as `webhook-id`, the same with every attempt.
        webhook_id:
          type: string
        feed_seq:
          type: integer
          description: The `seq` of the item that it carries.
        created_at:
          type: string
          format: date-time
        status:
          type: string
          enum:
          - pending
          - delivered
          - failed
        attempts:
          type: integer
        last_result:
          type:
          - string
          - 'null'
          description: The last attempt's HTTP status, or what kept it from one.
      required:
      - attempts
      - created_at
      - feed_seq
      - id
      - last_result
      - status
      - webhook_id
      additionalProperties: true
    DeliveryPage:
      type: object
      properties:
        items:
          type: array
          description: This page's items.
          items:
            $ref: '#/components/schemas/Delivery'
        next:
          type:
          - integer
          - 'null'
          description: Send it as `after` for the next page. Null on the last one.
      required:
      - items
      - next
      additionalProperties: true
    PushKey:
      type: object
      properties:
        key:
          type: string
          description: 'The server''s VAPID public key in base64url: `applicationServerKey` for a browser.'
      required:
      - key
      additionalProperties: true
    SubscriptionKeys:
      type: object
      properties:
        p256dh:
          type: string
          minLength: 1
          maxLength: 100
        auth:
          type: string
          minLength: 1
          maxLength: 100
      required:
      - auth
      - p256dh
      additionalProperties: false
    SubscriptionRequest:
      type: object
      properties:
        endpoint:
          type: string
          minLength: 1
          maxLength: 2000
          description: Must lead to a public address. Redirects are not followed.
        keys:
          $ref: '#/components/schemas/SubscriptionKeys'
        expirationTime:
          description: Ignored.
      required:
      - endpoint
      - keys
      additionalProperties: false
      description: A browser's `PushSubscription`, as `JSON.stringify` writes it.
    PushSubscriptionPage:
      type: object
      properties:
        items:
          type: array
          description: This page's items.
          items:
            $ref: '#/components/schemas/PushSubscription'
        next:
          type:
          - string
          - 'null'
          description: Send it as `after` for the next page. Null on the last one.
      required:
      - items
      - next
      additionalProperties: true
    NewShare:
      type: object
      properties:
        id:
          type: string
        game:
          type: string
          description: The game's id.
        account:
          type: string
          description: The player who made it.
        created_at:
          type: string
          format: date-time
        code:
          type: string
          description: Send it as `?share=`. It is shown only once.
        url:
          type: string
          description: A page on which anybody can watch the game. It holds the code.
      required:
      - account
      - code
      - created_at
      - game
      - id
      - url
      additionalProperties: true
    SharePage:
      type: object
      properties:
        items:
          type: array
          description: This page's items.
          items:
            $ref: '#/components/schemas/Share'
        next:
          type:
          - string
          - 'null'
          description: Send it as `after` for the next page. Null on the last one.
      required:
      - items
      - next
      additionalProperties: true
    ServerMetadata:
      type: object
      properties:
        issuer:
          type: string
        authorization_endpoint:
          type: string
        token_endpoint:
          type: string
        scopes_supported:
          type: array
          items:
            type: string
        response_types_supported:
          type: array
          items:
            type: string
        response_modes_supported:
          type: array
          items:
            type: string
        grant_types_supported:
          type: array
          items:
            type: string
        token_endpoint_auth_methods_supported:
          type: array
          items:
            type: string
        code_challenge_methods_supported:
          type: array
          items:
            type: string
        authorization_response_iss_parameter_supported:
          type: boolean
        service_documentation:
          type: string
      required:
      - authorization_endpoint
      - authorization_response_iss_parameter_supported
      - code_challenge_methods_supported
      - grant_types_supported
      - issuer
      - response_modes_supported
      - response_types_supported
      - scopes_supported
      - service_documentation
      - token_endpoint
      - token_endpoint_auth_methods_supported
      additionalProperties: true
      description: As in RFC 8414.
    Authorized:
      type: object
      properties:
        redirect_to:
          type: string
          description: The `redirect_uri` with `code`, `state` and `iss`. The code is good once, for 2 minutes.
      required:
      - redirect_to
      additionalProperties: true
    AuthorizationRequest:
      type: object
      properties:
        client_id:
          type: string
          minLength: 1
          maxLength: 200
          description: Any name. The app sends the same one for its token.
        redirect_uri:
          type: string
          minLength: 1
          maxLength: 2000
          description: https, http on loopback, or the app's own scheme, which is a domain name in reverse. Its origin is
            what the person is shown.
        scope:
          type: string
          minLength: 0
          maxLength: 100
          description: '`read`, which is the default, `play`, or both with a space between them.'
        state:
          type:
          - string
          - 'null'
          minLength: 0
          maxLength: 2000
          description: It comes back as it is.
        code_challenge:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[A-Za-z0-9_-]{43}$
        code_challenge_method:
          type: string
          minLength: 1
          maxLength: 10
          description: '`S256`.'
        response_type:
          type: string
          enum:
          - code
      required:
      - client_id
      - code_challenge
      - code_challenge_method
      - redirect_uri
      additionalProperties: false
      description: What the app sent to the authorization endpoint.
    AccessToken:
      type: object
      properties:
        access_token:
          type: string
          description: An ordinary token. It lasts until it is revoked.
        token_type:
          type: string
          description: '`Bearer`.'
        scope:
          type: string
          description: As it was asked for.
      required:
      - access_token
      - scope
      - token_type
      additionalProperties: true
    TokenError:
      type: object
      properties:
        error:
          type: string
          description: '`invalid_request`, `invalid_client`, `invalid_grant` or `unsupported_grant_type`.'
        error_description:
          type: string
      required:
      - error
      additionalProperties: true
      description: As in RFC 6749, section 5.2.
    TokenRequest:
      type: object
      properties:
        grant_type:
          type: string
          enum:
          - authorization_code
        code:
          type: string
        code_verifier:
          type: string
        client_id:
          type: string
        redirect_uri:
          type: string
      required:
      - client_id
      - code
      - code_verifier
      - grant_type
      - redirect_uri
      additionalProperties: false
    Setup:
      type: object
      properties:
        visibility:
          type: string
          enum:
          - private
          - public
        board:
          $ref: '#/components/schemas/Board'
        options:
          $ref: '#/components/schemas/Options'
        rules_version:
          type: integer
          description: The version of the rules that the game began under.
        clock:
          description: Null if there is no time limit.
          anyOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
        hints:
          type: boolean
          description: Whether players may ask for a hint.
        rated:
          type: boolean
          description: Whether its result changes its players' ratings.
      required:
      - board
      - clock
      - hints
      - options
      - rated
      - rules_version
      - visibility
      additionalProperties: true
    Tournament:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
          description: 'Text that a user wrote: escape it.'
        club:
          type:
          - string
          - 'null'
          description: Its id.
        code:
          type:
          - string
          - 'null'
          description: Without a club, until the start. Shown only to the organiser's token with the scope `account`.
        system:
          type: string
          description: '`round_robin` or `swiss`.'
        status:
          type: string
          enum:
          - waiting
          - active
          - finished
          - aborted
        round:
          type: integer
          description: The current or the last one. 0 before the first.
        rounds:
          type:
          - integer
          - 'null'
          description: Fixed at the start, and may be null until then. Fewer are played only if people leave.
        advance:
          type: string
          description: '`auto`, or `manual` if the organiser begins each round after the first.'
        awaits_next_round:
          type: boolean
          description: The round is over, and the organiser has yet to begin the next.
        paused:
          type: boolean
          description: Its clocks are stopped, and no round begins. `status` stays `active`.
        seconds_to_show_up:
          type:
          - integer
          - 'null'
          description: 'The time for opening one''s game. Null: a turn''s time.'
        game:
          description: How its games are set up.
          $ref: '#/components/schemas/Setup'
        entrants:
          type: integer
          description: How many, without those who have withdrawn.
        withdrawn:
          type: integer
          description: How many have withdrawn. The standings list them too.
        games_running:
          type: integer
        is_organiser:
          type: boolean
          description: The caller may start, settle and abort. In a club, every leader may.
        is_entrant:
          type: boolean
          description: The caller has entered, and has not withdrawn.
        my_game:
          type:
          - string
          - 'null'
          description: The id of the caller's game in this round, while it runs.
        created_at:
          type: string
          format: date-time
      required:
      - advance
      - awaits_next_round
      - club
      - code
      - created_at
      - entrants
      - game
      - games_running
      - id
      - is_entrant
      - is_organiser
      - my_game
      - name
      - paused
      - round
      - rounds
      - seconds_to_show_up
      - status
      - system
      - withdrawn
      additionalProperties: true
    TournamentClock:
      type: object
      properties:
        seconds_per_turn:
          type: integer
          minimum: 2
          maximum: 2592000
          description: A day or more brings vacations.
        on_timeout:
          type: string
          description: The player resigns, or a bot plays that turn. By default, `"resign"`.
          enum:
          - bot
          - resign
          x-default: resign
      required:
      - seconds_per_turn
      additionalProperties: false
    TournamentTerms:
      type: object
      properties:
        board:
          oneOf:
          - type: string
            enum:
            - garden
            - crossroads
            - orchard
          - $ref: '#/components/schemas/CustomBoard'
          x-default: garden
          description: By default, `"garden"`.
        clock:
          description: By default a day a turn. There always is one, so that a no-show holds up no round.
          anyOf:
          - $ref: '#/components/schemas/TournamentClock'
          - type: 'null'
          x-default: null
        options:
          $ref: '#/components/schemas/NewOptions'
        rated:
          type: boolean
          description: Its result changes its players' ratings. It has a built-in board, one seat for each account, no house
            bot and no hints. It always has a clock, and whoever runs out of time resigns. The starter is drawn by lot, and
            leaving in turn 0 costs rating.
        hints:
          type: boolean
          description: Whether players may ask for a hint. By default, `false`.
          x-default: false
      additionalProperties: false
    NewTournament:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
        club:
          type:
          - string
          - 'null'
          description: One that the caller leads. Its members may enter, and no others.
          x-default: null
        system:
          type: string
          description: A round robin takes 20 entrants, and a Swiss 200. By default, `"swiss"`.
          enum:
          - round_robin
          - swiss
          x-default: swiss
        rounds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 50
          description: Of a Swiss. The start lowers it if there are too few entrants. Without it, and in a round robin, it
            follows from the entrants.
          x-default: null
        game:
          $ref: '#/components/schemas/TournamentTerms'
        entrants:
          type: array
          minItems: 0
          maxItems: 200
          description: Pupils of the club, and the caller if they play too.
          items:
            type: string
        advance:
          type: string
          description: With `manual`, the organiser begins each round after the first, with `/next-round`. By default, `"auto"`.
          enum:
          - auto
          - manual
          x-default: auto
        seconds_to_show_up:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 2592000
          description: A player who has not opened their game after this long is absent. At most a turn's time.
          x-default: null
      required:
      - name
      additionalProperties: false
    TournamentPage:
      type: object
      properties:
        items:
          type: array
          description: This page's items.
          items:
            $ref: '#/components/schemas/Tournament'
        next:
          type:
          - string
          - 'null'
          description: Send it as `after` for the next page. Null on the last one.
      required:
      - items
      - next
      additionalProperties: true
    StandingPage:
      type: object
      properties:
        items:
          type: array
          description: This page's items.
          items:
            $ref: '#/components/schemas/Standing'
        next:
          type:
          - string
          - 'null'
          description: Send it as `after` for the next page. Null on the last one.
      required:
      - items
      - next
      additionalProperties: true
    PairedEntrant:
      type: object
      properties:
        account:
          type:
          - string
          - 'null'
          description: Null once it is deleted.
        name:
          type:
          - string
          - 'null'
          description: 'Likewise. Text that a user wrote: escape it.'
        bot:
          type: boolean
          description: It is a bot account. Mark it.
        points:
          type:
          - number
          - 'null'
          description: Those that count in the standings. Null while the game runs.
        absent:
          type: boolean
          description: It let the time run out without opening the game.
      required:
      - absent
      - account
      - bot
      - name
      - points
      additionalProperties: true
    RoundPairing:
      type: object
      properties:
        round:
          type: integer
        board:
          type: integer
          description: From 1 in each round.
        game:
          type:
          - string
          - 'null'
          description: Its id. Null where none is played.
        outcome:
          type:
          - string
          - 'null'
          description: '`played` (also if it was settled), `forfeit` (a player was absent or had left, or the two have blocked
            each other), `bye` or `called_off`. Null while the game runs. More may come.'
        counts:
          type: boolean
          description: 'False if the standings leave it out: its round was stopped or had nobody present, its winner never
            came, or one of the two left a round robin early.'
        players:
          type: array
          description: Who starts, and the other. Only one in a bye.
          items:
            $ref: '#/components/schemas/PairedEntrant'
      required:
      - board
      - counts
      - game
      - outcome
      - players
      - round
      additionalProperties: true
    RoundPairingPage:
      type: object
      properties:
        items:
          type: array
          description: This page's items.
          items:
            $ref: '#/components/schemas/RoundPairing'
        next:
          type:
          - string
          - 'null'
          description: Send it as `after` for the next page. Null on the last one.
      required:
      - items
      - next
      additionalProperties: true
    Entry:
      type: object
      properties:
        code:
          type:
          - string
          - 'null'
          minLength: 0
          maxLength: 100
          description: Needed without a club. Case and dashes do not matter.
          x-default: null
        entrants:
          type: array
          minItems: 0
          maxItems: 200
          description: 'For a leader: pupils, or members who were removed, to enter in place of the caller.'
          items:
            type: string
      additionalProperties: false
    Withdrawal:
      type: object
      properties:
        account:
          type:
          - string
          - 'null'
          description: 'For the organiser: whom to withdraw, in place of the caller.'
          x-default: null
      additionalProperties: false
    LateEntry:
      type: object
      properties:
        account:
          type: string
          description: A member of the club. Without a club, a former entrant.
      required:
      - account
      additionalProperties: false
    Settlement:
      type: object
      properties:
        result:
          type: string
          description: '`void` gives neither a point.'
          enum:
          - win
          - draw
          - void
        winner:
          type:
          - string
          - 'null'
          description: With `win`, the account that gets the point.
          x-default: null
      required:
      - result
      additionalProperties: false
    Pupil:
      type: object
      properties:
        name:
          type: string
          description: 'Text that a user wrote: escape it.'
        id:
          type: string
          description: The account's.
        recovery_code:
          type: string
          description: Signs the pupil in. It is shown only once.
      required:
      - id
      - name
      - recovery_code
      additionalProperties: true
    Pupils:
      type: object
      properties:
        items:
          type: array
          description: Those that were made, in the list's order.
          items:
            $ref: '#/components/schemas/Pupil'
        skipped:
          type: array
          description: The listed pupils that the club has.
          items:
            $ref: '#/components/schemas/ExistingPupil'
      required:
      - items
      - skipped
      additionalProperties: true
    RosterPreview:
      type: object
      properties:
        items:
          type: array
          description: In the list's order, with those that the club has.
          items:
            $ref: '#/components/schemas/RosterChild'
        skipped:
          type: array
          description: The listed pupils that the club has.
          items:
            $ref: '#/components/schemas/ExistingPupil'
        left_out:
          type: array
          description: The text of the other rows, such as a title, a header or an adult.
          items:
            type: string
        rows:
          type: array
          description: The table's cells, with its empty rows.
          items:
            type: array
            items:
              type: string
        columns:
          description: Where the names are.
          $ref: '#/components/schemas/RosterColumns'
        pupil_rows:
          type: array
          description: The rows that were taken for children, from 0.
          items:
            type: integer
        sheets:
          type: array
          description: The names of a workbook's visible sheets with any text.
          items:
            type: string
        sheet:
          type:
          - integer
          - 'null'
          description: The place in `sheets` of the one that was read.
      required:
      - columns
      - items
      - left_out
      - pupil_rows
      - rows
      - sheet
      - sheets
      - skipped
      additionalProperties: true
    NewPupils:
      type: object
      properties:
        roster:
          type: string
          description: Names one to a line, or a spreadsheet's cells. Other columns are not stored.
        names:
          type: array
          minItems: 1
          maxItems: 200
          description: One for each child, such as those of a preview.
          items:
            type: string
            minLength: 1
            maxLength: 40
        signup_code:
          type:
          - string
          - 'null'
          minLength: 0
          maxLength: 100
          description: Needed where the operator has closed sign-up.
          x-default: null
      additionalProperties: false
      description: Give one of `roster` and `names`.
    PupilCard:
      type: object
      properties:
        name:
          type: string
          description: 'Text that a user wrote: escape it.'
        id:
          type: string
          description: The account's.
        recovery_code:
          type: string
          description: Signs the pupil in. It is shown only once.
        url:
          type:
          - string
          - 'null'
          description: Signs in to the web game. The code stands after the `#`, so no server is sent it. Null if the server's
            address works only on its own computer, as 127.0.0.1 does. Then send `address`.
        qr:
          type:
          - array
          - 'null'
          description: '`url` as a QR code, row by row: `1` is dark. Leave four light squares around it.'
          items:
            type: string
      required:
      - id
      - name
      - qr
      - recovery_code
      - url
      additionalProperties: true
    PupilCards:
      type: object
      properties:
        items:
          type: array
          description: In the order of the codes.
          items:
            $ref: '#/components/schemas/PupilCard'
        network_addresses:
          type: array
          description: If the cards have no `url`, candidates for `address`. Empty if the server listens only on its own computer.
          items:
            type: string
      required:
      - items
      - network_addresses
      additionalProperties: true
    CardCodes:
      type: object
      properties:
        recovery_codes:
          type: array
          minItems: 1
          maxItems: 200
          items:
            type: string
            minLength: 1
            maxLength: 100
        address:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 300
          description: Where the pupils' devices reach the server, for the links.
          x-default: null
      required:
      - recovery_codes
      additionalProperties: false
    PupilName:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
      required:
      - name
      additionalProperties: false
    NewReport:
      type: object
      properties:
        account:
          type: string
        game:
          type: string
          description: 'With `account`: the game in which it has a seat of that name.'
        club:
          type: string
        tournament:
          type: string
      additionalProperties: false
      description: Give one of `account`, `club` and `tournament`.
    Server:
      type: object
      properties:
        lobby:
          type: boolean
          description: There are public games and pairings.
        needs_signup_code:
          type: boolean
          description: Signing up, and making pupils, need a `signup_code`.
        needs_founder_code:
          type: boolean
          description: Founding a club needs a `founder_code`.
      required:
      - lobby
      - needs_founder_code
      - needs_signup_code
      additionalProperties: true
    Health:
      type: object
      properties:
        status:
          type: string
          description: '`ok`'
      required:
      - status
      additionalProperties: true
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: '`POST /v1/accounts` and `POST /v1/sessions` give one.'
    oauth:
      type: oauth2
      description: For an app that others use. It needs PKCE, and no registration or secret.
      flows:
        authorizationCode:
          authorizationUrl: /oauth/authorize
          tokenUrl: /v1/oauth/token
          scopes:
            read: See the account and its games.
            play: Also create, join and play games.
  responses:
    MalformedJson:
      description: '`malformed_json`: The body is not JSON.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/malformed_json'
    BadSignupCode:
      description: '`bad_signup_code`: The sign-up code is missing or wrong.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/bad_signup_code'
    RequestTimeout:
      description: '`request_timeout`: The body did not arrive in time.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/request_timeout'
    TooLarge:
      description: '`too_large`: The body is too large.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/too_large'
    InvalidRequest:
      description: '`invalid_request`: The request has a wrong shape or value.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/invalid_request'
    RateLimited:
      description: '`rate_limited`: Too many requests.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/rate_limited'
      headers:
        Retry-After:
          description: Seconds to wait.
          schema:
            type: integer
    Unavailable:
      description: '`unavailable`: The service is unavailable.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/unavailable'
      headers:
        Retry-After:
          description: Seconds to wait.
          schema:
            type: integer
    NotModified:
      description: '`If-None-Match` has the `ETag` of the answer as it is now.'
    Unauthenticated:
      description: '`unauthenticated`: No valid token or code.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/unauthenticated'
    Suspended:
      description: '`suspended`: The account is suspended.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/suspended'
    InsufficientScopeOrSuspended:
      description: '`insufficient_scope`: The token may not do this. `suspended`: The account is suspended.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/insufficient_scope'
    LastLeader:
      description: '`last_leader`: The club would be left without a leader.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/last_leader'
    InsufficientScopeOrNotForPupilsOrSuspended:
      description: '`insufficient_scope`: The token may not do this. `not_for_pupils`: A pupil may not do this. `suspended`:
        The account is suspended.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/insufficient_scope'
    LimitReached:
      description: '`limit_reached`: The account has as many of these as it may.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/limit_reached'
    NotFound:
      description: '`not_found`: Not found.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/not_found'
    InsufficientScopeOrNotAPlayerOrSuspended:
      description: '`insufficient_scope`: The token may not do this. `not_a_player`: Not your seat. `suspended`: The account
        is suspended.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/insufficient_scope'
    GameNotActiveOrNotYourTurnOrStaleVersion:
      description: '`game_not_active`: The game is not being played. `not_your_turn`: It is not your turn. `stale_version`:
        The game has moved on.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/game_not_active'
    IdempotencyKeyReusedOrIllegalActionOrInvalidRequest:
      description: '`idempotency_key_reused`: The key was used for another request. `illegal_action`: The action is against
        the rules. `invalid_request`: The request has a wrong shape or value.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/idempotency_key_reused'
    NotAPlayerOrSuspended:
      description: '`not_a_player`: Not your seat. `suspended`: The account is suspended.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/not_a_player'
    IllegalActionOrInvalidRequest:
      description: '`illegal_action`: The action is against the rules. `invalid_request`: The request has a wrong shape or
        value.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/illegal_action'
    GameNotActiveOrNotAbandoned:
      description: '`game_not_active`: The game is not being played. `not_abandoned`: The game has not been abandoned.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/game_not_active'
    CannotProposeOrGameNotActiveOrProposalOpenOrProposedTooOften:
      description: '`cannot_propose`: That cannot be proposed in this game now. `game_not_active`: The game is not being played.
        `proposal_open`: Another proposal is open. `proposed_too_often`: Too many of your proposals were not accepted.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/cannot_propose'
    IdempotencyKeyReusedOrInvalidRequest:
      description: '`idempotency_key_reused`: The key was used for another request. `invalid_request`: The request has a wrong
        shape or value.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/idempotency_key_reused'
    InsufficientScopeOrNotAPlayerOrNotYourPartOrSuspended:
      description: '`insufficient_scope`: The token may not do this. `not_a_player`: Not your seat. `not_your_part`: That
        is for another player to do. `suspended`: The account is suspended.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/insufficient_scope'
    ProposalEnded:
      description: '`proposal_ended`: The proposal is no longer open.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/proposal_ended'
    BadFounderCodeOrInsufficientScopeOrNotForPupilsOrSuspended:
      description: '`bad_founder_code`: The code for founding a club is missing or wrong. `insufficient_scope`: The token
        may not do this. `not_for_pupils`: A pupil may not do this. `suspended`: The account is suspended.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/bad_founder_code'
    InsufficientScopeOrNotALeaderOrSuspended:
      description: '`insufficient_scope`: The token may not do this. `not_a_leader`: Only a leader of the club may do this.
        `suspended`: The account is suspended.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/insufficient_scope'
    RatedGame:
      description: '`rated_game`: A rated game does not allow that.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/rated_game'
    LastLeaderOrLimitReachedOrStillAPupil:
      description: '`last_leader`: The club would be left without a leader. `limit_reached`: The account has as many of these
        as it may. `still_a_pupil`: That member is a pupil.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/last_leader'
    LastLeaderOrRatedGameOrStillAPupil:
      description: '`last_leader`: The club would be left without a leader. `rated_game`: A rated game does not allow that.
        `still_a_pupil`: That member is a pupil.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/last_leader'
    InsufficientScopeOrLobbyClosedOrNotForPupilsOrSuspended:
      description: '`insufficient_scope`: The token may not do this. `lobby_closed`: The public lobby is turned off. `not_for_pupils`:
        A pupil may not do this. `suspended`: The account is suspended.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/insufficient_scope'
    GameNotFinishedOrLimitReachedOrNotAvailable:
      description: '`game_not_finished`: The game is not finished. `limit_reached`: The account has as many of these as it
        may. `not_available`: That player cannot be invited.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/game_not_finished'
    AlreadyJoinedOrColourTakenOrGameFullOrGameNotWaitingOrLimitReachedOrRatedGame:
      description: '`already_joined`: You already have a seat. `colour_taken`: That colour is taken. `game_full`: No seat
        is open. `game_not_waiting`: The game is past its start. `limit_reached`: The account has as many of these as it may.
        `rated_game`: A rated game does not allow that.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/already_joined'
    BadInviteOrInsufficientScopeOrNotForPupilsOrSuspended:
      description: '`bad_invite`: The invite is missing or wrong. `insufficient_scope`: The token may not do this. `not_for_pupils`:
        A pupil may not do this. `suspended`: The account is suspended.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/bad_invite'
    InsufficientScopeOrNotAPlayerOrNotForPupilsOrSuspended:
      description: '`insufficient_scope`: The token may not do this. `not_a_player`: Not your seat. `not_for_pupils`: A pupil
        may not do this. `suspended`: The account is suspended.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/insufficient_scope'
    GameFullOrGameNotOverOrLimitReachedOrNotAvailable:
      description: '`game_full`: No seat is open. `game_not_over`: The game is not over. `limit_reached`: The account has
        as many of these as it may. `not_available`: That player cannot be invited.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/game_full'
    GameNotWaiting:
      description: '`game_not_waiting`: The game is past its start.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/game_not_waiting'
    InsufficientScopeOrNotTheCreatorOrSuspended:
      description: '`insufficient_scope`: The token may not do this. `not_the_creator`: Only the creator may do this. `suspended`:
        The account is suspended.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/insufficient_scope'
    GameNotWaitingOrNotAtTable:
      description: '`game_not_waiting`: The game is past its start. `not_at_table`: That player is not at the table.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/game_not_waiting'
    GameNotWaitingOrPairedGame:
      description: '`game_not_waiting`: The game is past its start. `paired_game`: A game from pairing does not allow that.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/game_not_waiting'
    ColourTakenOrGameFullOrGameNotWaitingOrLimitReachedOrRatedGame:
      description: '`colour_taken`: That colour is taken. `game_full`: No seat is open. `game_not_waiting`: The game is past
        its start. `limit_reached`: The account has as many of these as it may. `rated_game`: A rated game does not allow
        that.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/colour_taken'
    GameFullOrLimitReached:
      description: '`game_full`: No seat is open. `limit_reached`: The account has as many of these as it may.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/game_full'
    NoVacationLeft:
      description: '`no_vacation_left`: No game has any vacation left.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/no_vacation_left'
    HintsOffOrNotAPlayerOrSuspended:
      description: '`hints_off`: The game has no hints. `not_a_player`: Not your seat. `suspended`: The account is suspended.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/hints_off'
    GameNotActiveOrGameNotFinishedOrNotYourTurn:
      description: '`game_not_active`: The game is not being played. `game_not_finished`: The game is not finished. `not_your_turn`:
        It is not your turn.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/game_not_active'
    GameNotFinished:
      description: '`game_not_finished`: The game is not finished.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/game_not_finished'
    IllegalActionOrInvalidRequestOrNotInLesson:
      description: '`illegal_action`: The action is against the rules. `invalid_request`: The request has a wrong shape or
        value. `not_in_lesson`: Not in this lesson.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/illegal_action'
    HintsOffOrInsufficientScopeOrNotAPlayerOrNotYourPartOrSuspended:
      description: '`hints_off`: The game has no hints. `insufficient_scope`: The token may not do this. `not_a_player`: Not
        your seat. `not_your_part`: That is for another player to do. `suspended`: The account is suspended.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/hints_off'
    CannotProposeOrGameNotActiveOrNotYourTurnOrProposalEndedOrProposalOpenOrProposedTooOftenOrStaleVersion:
      description: '`cannot_propose`: That cannot be proposed in this game now. `game_not_active`: The game is not being played.
        `not_your_turn`: It is not your turn. `proposal_ended`: The proposal is no longer open. `proposal_open`: Another proposal
        is open. `proposed_too_often`: Too many of your proposals were not accepted. `stale_version`: The game has moved on.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/cannot_propose'
    IdempotencyKeyReusedOrIllegalActionOrInvalidRequestOrUnclearMove:
      description: '`idempotency_key_reused`: The key was used for another request. `illegal_action`: The action is against
        the rules. `invalid_request`: The request has a wrong shape or value. `unclear_move`: The text fits no move, or several.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/idempotency_key_reused'
    MailOff:
      description: '`mail_off`: The server sends no mail.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/mail_off'
    InsufficientScopeOrNotALeaderOrNotForPupilsOrSuspended:
      description: '`insufficient_scope`: The token may not do this. `not_a_leader`: Only a leader of the club may do this.
        `not_for_pupils`: A pupil may not do this. `suspended`: The account is suspended.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/insufficient_scope'
    LimitReachedOrTournamentFull:
      description: '`limit_reached`: The account has as many of these as it may. `tournament_full`: The tournament is full.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/limit_reached'
    InsufficientScopeOrNotForPupilsOrNotTheOrganiserOrRemovedOrSuspended:
      description: '`insufficient_scope`: The token may not do this. `not_for_pupils`: A pupil may not do this. `not_the_organiser`:
        Only the tournament''s organiser may do this. `removed`: The organiser has removed you. `suspended`: The account is
        suspended.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/insufficient_scope'
    LimitReachedOrTournamentFullOrTournamentNotWaiting:
      description: '`limit_reached`: The account has as many of these as it may. `tournament_full`: The tournament is full.
        `tournament_not_waiting`: The tournament is past its start.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/limit_reached'
    InsufficientScopeOrNotTheOrganiserOrSuspended:
      description: '`insufficient_scope`: The token may not do this. `not_the_organiser`: Only the tournament''s organiser
        may do this. `suspended`: The account is suspended.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/insufficient_scope'
    ClubTournamentOrTournamentNotWaiting:
      description: '`club_tournament`: A club''s tournament has no code. `tournament_not_waiting`: The tournament is past
        its start.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/club_tournament'
    RatedGameOrTournamentOver:
      description: '`rated_game`: A rated game does not allow that. `tournament_over`: The tournament is over.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/rated_game'
    TooFewEntrantsOrTournamentNotWaiting:
      description: '`too_few_entrants`: The tournament has too few entrants. `tournament_not_waiting`: The tournament is past
        its start.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/too_few_entrants'
    NoRoundLeftOrRatedGameOrTournamentFullOrTournamentNotWaitingOrTournamentOver:
      description: '`no_round_left`: The tournament has no further round. `rated_game`: A rated game does not allow that.
        `tournament_full`: The tournament is full. `tournament_not_waiting`: The tournament is past its start. `tournament_over`:
        The tournament is over.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/no_round_left'
    RoundNotOverOrTournamentNotActiveOrTournamentOverOrTournamentPaused:
      description: '`round_not_over`: The round is not over. `tournament_not_active`: The tournament has not started. `tournament_over`:
        The tournament is over. `tournament_paused`: The tournament is paused.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/round_not_over'
    RatedGameOrTournamentNotActiveOrTournamentOver:
      description: '`rated_game`: A rated game does not allow that. `tournament_not_active`: The tournament has not started.
        `tournament_over`: The tournament is over.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/rated_game'
    TournamentNotActiveOrTournamentOver:
      description: '`tournament_not_active`: The tournament has not started. `tournament_over`: The tournament is over.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/tournament_not_active'
    TournamentOver:
      description: '`tournament_over`: The tournament is over.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/tournament_over'
    BadSignupCodeOrInsufficientScopeOrNotALeaderOrSuspended:
      description: '`bad_signup_code`: The sign-up code is missing or wrong. `insufficient_scope`: The token may not do this.
        `not_a_leader`: Only a leader of the club may do this. `suspended`: The account is suspended.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/bad_signup_code'
    LimitReachedOrPupilsUnclear:
      description: '`limit_reached`: The account has as many of these as it may. `pupils_unclear`: Some of these children
        may be in the club already.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/limit_reached'
    NameTaken:
      description: '`name_taken`: Another pupil has that name.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            default:
              $ref: '#/components/examples/name_taken'
  examples:
    NewAccount:
      value:
        id: 7hq2m5x9c4kd8w1rb6tz
        name: Ada
        bot: false
        pupil_of: null
        scope: account
        token: mucki_0123456789abcdef0123456789abcdef0123456789abcdef
        recovery_code: K4T7-W2B5-XQ8M-1C6H-FRP3-V8N0
    malformed_json:
      value:
        type: urn:mucki:problem:malformed_json
        title: The body is not JSON
        status: 400
        detail: What to do about it.
        code: malformed_json
    bad_signup_code:
      value:
        type: urn:mucki:problem:bad_signup_code
        title: The sign-up code is missing or wrong
        status: 403
        detail: What to do about it.
        code: bad_signup_code
    request_timeout:
      value:
        type: urn:mucki:problem:request_timeout
        title: The body did not arrive in time
        status: 408
        detail: What to do about it.
        code: request_timeout
    too_large:
      value:
        type: urn:mucki:problem:too_large
        title: The body is too large
        status: 413
        detail: What to do about it.
        code: too_large
    invalid_request:
      value:
        type: urn:mucki:problem:invalid_request
        title: The request has a wrong shape or value
        status: 422
        detail: What to do about it.
        code: invalid_request
    rate_limited:
      value:
        type: urn:mucki:problem:rate_limited
        title: Too many requests
        status: 429
        detail: What to do about it.
        code: rate_limited
    unavailable:
      value:
        type: urn:mucki:problem:unavailable
        title: The service is unavailable
        status: 503
        detail: What to do about it.
        code: unavailable
    SignUp:
      value:
        name: Ada
    Account:
      value:
        id: 7hq2m5x9c4kd8w1rb6tz
        name: Ada
        bot: false
        pupil_of: null
        scope: account
        created_at: '2027-01-15T08:00:00.000Z'
        language: en
        time_zone: Europe/London
        listed: false
        auto_roll: false
        recovery_code_check: 1898fa31
        rating:
          value: 1612
          games: 31
          provisional: false
        vacation_until: null
        email: ada@example.org
        email_confirmed: false
        email_notices: false
        sign_in_email: null
        email_refused: false
        email_delayed: false
        email_available: true
    unauthenticated:
      value:
        type: urn:mucki:problem:unauthenticated
        title: No valid token or code
        status: 401
        detail: What to do about it.
        code: unauthenticated
    suspended:
      value:
        type: urn:mucki:problem:suspended
        title: The account is suspended
        status: 403
        detail: What to do about it.
        code: suspended
    insufficient_scope:
      value:
        type: urn:mucki:problem:insufficient_scope
        title: The token may not do this
        status: 403
        detail: What to do about it.
        code: insufficient_scope
    last_leader:
      value:
        type: urn:mucki:problem:last_leader
        title: The club would be left without a leader
        status: 409
        detail: What to do about it.
        code: last_leader
    Export:
      value:
        account:
          id: 7hq2m5x9c4kd8w1rb6tz
          name: Ada
          bot: false
          pupil_of: null
          scope: account
          created_at: '2027-01-15T08:00:00.000Z'
          language: en
          time_zone: Europe/London
          listed: false
          auto_roll: false
          recovery_code_check: 1898fa31
          rating:
            value: 1612
            games: 31
            provisional: false
          vacation_until: null
          email: ada@example.org
          email_confirmed: false
          email_notices: false
          sign_in_email: null
          email_refused: false
          email_delayed: false
          email_available: true
        tokens:
        - id: c6hfrd9k4t7w2b5xq8m1
          name: Tablet
          scope: play
          created_at: '2027-01-15T08:00:00.000Z'
          current: false
          app: null
        feed:
        - seq: 2
          time: '2027-01-15T08:00:00.000Z'
          account: 7hq2m5x9c4kd8w1rb6tz
          game: d9k4t7w2b5xq8m1c6hfr
          game_version: 4
          type: your_turn
          seat: 0
          deadline: null
        games:
        - game:
            id: d9k4t7w2b5xq8m1c6hfr
            status: active
            end_reason: null
            abort_reason: null
            winner: null
            version: 5
            invite: null
            created_at: '2027-01-15T08:00:00.000Z'
            updated_at: '2027-01-15T08:00:00.000Z'
            my_seats:
            - 0
            my_turn: true
            can_abort: false
            can_propose:
            - pause
            - abort
            proposal: null
            last_proposal: null
            reactions: []
            creator: 7hq2m5x9c4kd8w1rb6tz
            rematch: null
            rematch_of: null
            tournament: null
            deadline: null
            paused_until: null
            lapses_at: null
            visibility: private
            board:
              name: garden
              rows:
              - .F...F.
              - '...#...'
              - '.......'
              - ..#.#..
              - '.......'
              - '.......'
              - S.S.S.S
            options:
              variant: standard
              finish: first
              late_danger: hold
              max_turns: 1000
              tunnels:
                straight: 3
                curve: 4
                tee: 2
                cross: 1
            rules_version: 1
            hints: true
            clock: null
            origin: null
            rated: false
            players:
            - seat: 0
              kind: human
              account: 7hq2m5x9c4kd8w1rb6tz
              name: Ada
              level: null
              bot: false
              invited: null
              invited_name: null
              declined: null
              declined_name: null
              colour: red
              mole: c1
              rank: null
              resigned: false
              timed_out: false
              holding_danger: false
              rating_change: null
            - seat: 1
              kind: human
              account: p3v8n0f6y2gs5j9ea4dm
              name: Bo
              level: null
              bot: false
              invited: null
              invited_name: null
              declined: null
              declined_name: null
              colour: blue
              mole: e1
              rank: null
              resigned: false
              timed_out: false
              holding_danger: false
              rating_change: null
            starter: 0
            cards: {}
            pile:
              straight: 3
              curve: 4
              tee: 2
              cross: 1
              danger: 2
            turn:
              number: 1
              seat: 0
              phase: roll
              die: null
              points: 0
              drawn: null
            fairness:
              commitment: 8414cd6b08e92be7f34132d9f8fabaa0cf0f072bab807b434e7ff02efc918a1e
              salt: ','
              secret: null
          events:
          - seq: 5
            time: '2027-01-15T08:00:00.000Z'
            type: action
            turn: 0
            seat: 0
            action:
              type: choose_start
              at: c1
            cost: 0
            points_left: 0
            turn_ended: spent
        seats:
        - game: d9k4t7w2b5xq8m1c6hfr
          seat: 0
          age: 7
          seen_mole: false
          entropy: ''
          starts:
          - c1
        ratings:
        - number: 31
          date: '2027-01-15'
          value: 1612
        clubs:
        - id: m1c6hfrd9k4t7w2b5xq8
          name: Class 4b
          role: leader
          since: '2027-01-15T08:00:00.000Z'
        applications: []
        opponents:
        - id: p3v8n0f6y2gs5j9ea4dm
          name: Bo
          bot: false
          games: 5
          won: 3
          lost: 2
        blocks:
        - id: p3v8n0f6y2gs5j9ea4dm
          name: Bo
          bot: false
          created_at: '2027-01-15T08:00:00.000Z'
        analyses:
        - game: d9k4t7w2b5xq8m1c6hfr
          model: 5f3a9c01
          turns:
          - number: 1
            seat: 0
            version: 8
            chances:
            - 0.56
            - 0.44
            luck: 0.04
            loss: 0.02
            merit: 0.01
            automatic: false
            interrupted: false
            verdict: good
            better:
              version: 6
              actions:
              - type: draw
          players:
          - seat: 0
            luck: 0.04
            loss: 0.02
            best_turn: 1
          - seat: 1
            luck: 0.0
            loss: 0.0
            best_turn: null
          luckiest: null
          unluckiest: null
          turning_points: []
        email_confirmations:
        - time: '2027-01-15T08:00:00.000Z'
        webhooks:
        - id: c6hfrd9k4t7w2b5xq8m1
          url: https://example.org/mucki
          created_at: '2027-01-15T08:00:00.000Z'
          types:
          - your_turn
          token_id: null
          disabled_at: null
        push_subscriptions:
        - id: p3v8n0f6y2gs5j9ea4dm
          endpoint: https://push.example.org/send/k4t7w2b5
          token_id: c6hfrd9k4t7w2b5xq8m1
          created_at: '2027-01-15T08:00:00.000Z'
        shares:
        - id: c6hfrd9k4t7w2b5xq8m1
          game: d9k4t7w2b5xq8m1c6hfr
          account: 7hq2m5x9c4kd8w1rb6tz
          created_at: '2027-01-15T08:00:00.000Z'
        authorizations:
        - client_id: moles
          redirect_uri: https://moles.example.org/
          scope: play
          created_at: '2027-01-15T08:00:00.000Z'
        tournaments:
        - id: c6hfrd9k4t7w2b5xq8m1
          name: Spring Cup
          club: m1c6hfrd9k4t7w2b5xq8
          status: active
          made_by_me: false
          place:
            account: 7hq2m5x9c4kd8w1rb6tz
            name: Ada
            bot: false
            rank: 1
            points: 2.0
            tiebreak: 1.5
            withdrawn: false
            absent: false
            from_round: 1
        tournament_removals: []
        reports:
        - kind: account
          id: p3v8n0f6y2gs5j9ea4dm
          created_at: '2027-01-15T08:00:00.000Z'
    Session:
      value:
        id: 7hq2m5x9c4kd8w1rb6tz
        name: Ada
        bot: false
        pupil_of: null
        scope: account
        token: mucki_0123456789abcdef0123456789abcdef0123456789abcdef
    SignIn:
      value:
        recovery_code: K4T7-W2B5-XQ8M-1C6H-FRP3-V8N0
    LinkCode:
      value:
        code: M5XC-4KD8
        scope: play
        expires_at: '2027-01-15T08:00:00.000Z'
    Grant:
      value:
        name: Tablet
        scope: play
    NewToken:
      value:
        id: c6hfrd9k4t7w2b5xq8m1
        name: Tablet
        scope: play
        created_at: '2027-01-15T08:00:00.000Z'
        current: false
        app: null
        token: mucki_0123456789abcdef0123456789abcdef0123456789abcdef
    limit_reached:
      value:
        type: urn:mucki:problem:limit_reached
        title: The account has as many of these as it may
        status: 409
        detail: What to do about it.
        code: limit_reached
    TokenPage:
      value:
        items:
        - id: c6hfrd9k4t7w2b5xq8m1
          name: Tablet
          scope: play
          created_at: '2027-01-15T08:00:00.000Z'
          current: false
          app: null
        next: null
    not_found:
      value:
        type: urn:mucki:problem:not_found
        title: Not found
        status: 404
        detail: What to do about it.
        code: not_found
    Rename:
      value:
        name: Tablet
    FeedPage:
      value:
        items:
        - seq: 2
          time: '2027-01-15T08:00:00.000Z'
          account: 7hq2m5x9c4kd8w1rb6tz
          game: d9k4t7w2b5xq8m1c6hfr
          game_version: 4
          type: your_turn
          seat: 0
          deadline: null
        next: null
    Changes:
      value:
        changed:
        - path: /v1/me/results
          status: 200
          etag: '"7d793037a0760186574b0282"'
          body:
            won: 3
            lost: 2
            undecided: 0
    Watch:
      value:
        resources:
        - path: /v1/me/results
          etag: '"5d41402abc4b2a76b9719d91"'
    Game:
      value:
        id: d9k4t7w2b5xq8m1c6hfr
        status: active
        end_reason: null
        abort_reason: null
        winner: null
        version: 6
        invite: null
        created_at: '2027-01-15T08:00:00.000Z'
        updated_at: '2027-01-15T08:00:00.000Z'
        my_seats:
        - 0
        my_turn: true
        can_abort: false
        can_propose:
        - pause
        - abort
        proposal: null
        last_proposal: null
        reactions: []
        creator: 7hq2m5x9c4kd8w1rb6tz
        rematch: null
        rematch_of: null
        tournament: null
        deadline: null
        paused_until: null
        lapses_at: null
        visibility: private
        board:
          name: garden
          rows:
          - .F...F.
          - '...#...'
          - '.......'
          - ..#.#..
          - '.......'
          - '.......'
          - S.S.S.S
        options:
          variant: standard
          finish: first
          late_danger: hold
          max_turns: 1000
          tunnels:
            straight: 3
            curve: 4
            tee: 2
            cross: 1
        rules_version: 1
        hints: true
        clock: null
        origin: null
        rated: false
        players:
        - seat: 0
          kind: human
          account: 7hq2m5x9c4kd8w1rb6tz
          name: Ada
          level: null
          bot: false
          invited: null
          invited_name: null
          declined: null
          declined_name: null
          colour: red
          mole: c1
          rank: null
          resigned: false
          timed_out: false
          holding_danger: false
          rating_change: null
        - seat: 1
          kind: human
          account: p3v8n0f6y2gs5j9ea4dm
          name: Bo
          level: null
          bot: false
          invited: null
          invited_name: null
          declined: null
          declined_name: null
          colour: blue
          mole: e1
          rank: null
          resigned: false
          timed_out: false
          holding_danger: false
          rating_change: null
        starter: 0
        cards: {}
        pile:
          straight: 3
          curve: 4
          tee: 2
          cross: 1
          danger: 2
        turn:
          number: 1
          seat: 0
          phase: act
          die: 1
          points: 1
          drawn: null
        fairness:
          commitment: 8414cd6b08e92be7f34132d9f8fabaa0cf0f072bab807b434e7ff02efc918a1e
          salt: ','
          secret: null
    text_plain:
      value: "Game d9k4t7w2b5xq8m1c6hfr, version 6\n\n    a  b  c  d  e  f  g\n 7  .  F  .  .  .  F  .  7\n 6  .  .  .  #\
        \  .  .  .  6\n 5  .  .  .  .  .  .  .  5\n 4  .  .  #  .  #  .  .  4\n 3  .  .  .  .  .  .  .  3\n 2  .  .  .  .\
        \  .  .  .  2\n 1  S  . RS  . BS  .  S  1\n    a  b  c  d  e  f  g\nS start  F finish  # rock  ! danger  * protected\
        \  R B G Y moles\n\nSeat 0: Ada (red), on c1\nSeat 1: Bo (blue), on e1\n\nPile: 3 straight, 4 curve, 2 tee, 1 cross,\
        \ 2 danger\n\nTurn 1: Ada (red), you, rolled 1, has 1 point left.\nType, for example: draw\n  draw\n"
    image_svg_xml:
      value: <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 520 540">...</svg>
    image_png:
      value: The bytes of a PNG.
    Record:
      value:
        format: mucki-record
        format_version: 1
        game:
          id: d9k4t7w2b5xq8m1c6hfr
          status: active
          end_reason: null
          abort_reason: null
          winner: null
          version: 6
          invite: null
          created_at: '2027-01-15T08:00:00.000Z'
          updated_at: '2027-01-15T08:00:00.000Z'
          my_seats: []
          my_turn: false
          can_abort: false
          can_propose: []
          proposal: null
          last_proposal: null
          reactions: []
          creator: 7hq2m5x9c4kd8w1rb6tz
          rematch: null
          rematch_of: null
          tournament: null
          deadline: null
          paused_until: null
          lapses_at: null
          visibility: private
          board:
            name: garden
            rows:
            - .F...F.
            - '...#...'
            - '.......'
            - ..#.#..
            - '.......'
            - '.......'
            - S.S.S.S
          options:
            variant: standard
            finish: first
            late_danger: hold
            max_turns: 1000
            tunnels:
              straight: 3
              curve: 4
              tee: 2
              cross: 1
          rules_version: 1
          hints: true
          clock: null
          origin: null
          rated: false
          players:
          - seat: 0
            kind: human
            account: 7hq2m5x9c4kd8w1rb6tz
            name: Ada
            level: null
            bot: false
            invited: null
            invited_name: null
            declined: null
            declined_name: null
            colour: red
            mole: c1
            rank: null
            resigned: false
            timed_out: false
            holding_danger: false
            rating_change: null
          - seat: 1
            kind: human
            account: p3v8n0f6y2gs5j9ea4dm
            name: Bo
            level: null
            bot: false
            invited: null
            invited_name: null
            declined: null
            declined_name: null
            colour: blue
            mole: e1
            rank: null
            resigned: false
            timed_out: false
            holding_danger: false
            rating_change: null
          starter: 0
          cards: {}
          pile:
            straight: 3
            curve: 4
            tee: 2
            cross: 1
            danger: 2
          turn:
            number: 1
            seat: 0
            phase: act
            die: 1
            points: 1
            drawn: null
          fairness:
            commitment: 8414cd6b08e92be7f34132d9f8fabaa0cf0f072bab807b434e7ff02efc918a1e
            salt: ','
            secret: null
        events:
        - seq: 1
          time: '2027-01-15T08:00:00.000Z'
          type: created
          visibility: private
          board:
            name: garden
            rows:
            - .F...F.
            - '...#...'
            - '.......'
            - ..#.#..
            - '.......'
            - '.......'
            - S.S.S.S
          options:
            variant: standard
            finish: first
            late_danger: hold
            max_turns: 1000
            tunnels:
              straight: 3
              curve: 4
              tee: 2
              cross: 1
          rules_version: 1
          hints: true
          clock: null
          commitment: 8414cd6b08e92be7f34132d9f8fabaa0cf0f072bab807b434e7ff02efc918a1e
          seats:
          - kind: human
            colour: red
          - kind: open
            colour: null
        - seq: 2
          time: '2027-01-15T08:00:00.000Z'
          type: joined
          seat: 1
          kind: human
          colour: blue
        - seq: 3
          time: '2027-01-15T08:00:00.000Z'
          type: started
          starter: 0
          tied:
          - 0
          salt: ','
        - seq: 4
          time: '2027-01-15T08:00:00.000Z'
          type: action
          turn: 0
          seat: 1
          action:
            type: choose_start
            at: e1
          cost: 0
          points_left: 0
          turn_ended: null
        - seq: 5
          time: '2027-01-15T08:00:00.000Z'
          type: action
          turn: 0
          seat: 0
          action:
            type: choose_start
            at: c1
          cost: 0
          points_left: 0
          turn_ended: spent
        - seq: 6
          time: '2027-01-15T08:00:00.000Z'
          type: action
          turn: 1
          seat: 0
          action:
            type: roll
          cost: 0
          points_left: 1
          turn_ended: null
          die: 1
    EventPage:
      value:
        items:
        - seq: 1
          time: '2027-01-15T08:00:00.000Z'
          type: created
          visibility: private
          board:
            name: garden
            rows:
            - .F...F.
            - '...#...'
            - '.......'
            - ..#.#..
            - '.......'
            - '.......'
            - S.S.S.S
          options:
            variant: standard
            finish: first
            late_danger: hold
            max_turns: 1000
            tunnels:
              straight: 3
              curve: 4
              tee: 2
              cross: 1
          rules_version: 1
          hints: true
          clock: null
          commitment: 8414cd6b08e92be7f34132d9f8fabaa0cf0f072bab807b434e7ff02efc918a1e
          seats:
          - kind: human
            colour: red
          - kind: open
            colour: null
        - seq: 2
          time: '2027-01-15T08:00:00.000Z'
          type: joined
          seat: 1
          kind: human
          colour: blue
        - seq: 3
          time: '2027-01-15T08:00:00.000Z'
          type: started
          starter: 0
          tied:
          - 0
          salt: ','
        - seq: 4
          time: '2027-01-15T08:00:00.000Z'
          type: action
          turn: 0
          seat: 1
          action:
            type: choose_start
            at: e1
          cost: 0
          points_left: 0
          turn_ended: null
        - seq: 5
          time: '2027-01-15T08:00:00.000Z'
          type: action
          turn: 0
          seat: 0
          action:
            type: choose_start
            at: c1
          cost: 0
          points_left: 0
          turn_ended: spent
        - seq: 6
          time: '2027-01-15T08:00:00.000Z'
          type: action
          turn: 1
          seat: 0
          action:
            type: roll
          cost: 0
          points_left: 1
          turn_ended: null
          die: 1
        next: null
    TurnPage:
      value:
        items:
        - turn: 0
          seat: null
          die: null
          events:
          - seq: 1
            time: '2027-01-15T08:00:00.000Z'
            type: created
            visibility: private
            board:
              name: garden
              rows:
              - .F...F.
              - '...#...'
              - '.......'
              - ..#.#..
              - '.......'
              - '.......'
              - S.S.S.S
            options:
              variant: standard
              finish: first
              late_danger: hold
              max_turns: 1000
              tunnels:
                straight: 3
                curve: 4
                tee: 2
                cross: 1
            rules_version: 1
            hints: true
            clock: null
            commitment: 8414cd6b08e92be7f34132d9f8fabaa0cf0f072bab807b434e7ff02efc918a1e
            seats:
            - kind: human
              colour: red
            - kind: open
              colour: null
          - seq: 2
            time: '2027-01-15T08:00:00.000Z'
            type: joined
            seat: 1
            kind: human
            colour: blue
          - seq: 3
            time: '2027-01-15T08:00:00.000Z'
            type: started
            starter: 0
            tied:
            - 0
            salt: ','
          - seq: 4
            time: '2027-01-15T08:00:00.000Z'
            type: action
            turn: 0
            seat: 1
            action:
              type: choose_start
              at: e1
            cost: 0
            points_left: 0
            turn_ended: null
          - seq: 5
            time: '2027-01-15T08:00:00.000Z'
            type: action
            turn: 0
            seat: 0
            action:
              type: choose_start
              at: c1
            cost: 0
            points_left: 0
            turn_ended: spent
          undone: []
        - turn: 1
          seat: 0
          die: 1
          events:
          - seq: 6
            time: '2027-01-15T08:00:00.000Z'
            type: action
            turn: 1
            seat: 0
            action:
              type: roll
            cost: 0
            points_left: 1
            turn_ended: null
            die: 1
          undone: []
        next: null
    MyGamePage:
      value:
        items:
        - id: d9k4t7w2b5xq8m1c6hfr
          status: active
          end_reason: null
          abort_reason: null
          winner: null
          version: 6
          invite: null
          created_at: '2027-01-15T08:00:00.000Z'
          updated_at: '2027-01-15T08:00:00.000Z'
          my_seats:
          - 0
          my_turn: true
          can_abort: false
          can_propose:
          - pause
          - abort
          proposal: null
          last_proposal: null
          reactions: []
          creator: 7hq2m5x9c4kd8w1rb6tz
          rematch: null
          rematch_of: null
          tournament: null
          deadline: null
          paused_until: null
          lapses_at: null
          visibility: private
          board:
            name: garden
            rows:
            - .F...F.
            - '...#...'
            - '.......'
            - ..#.#..
            - '.......'
            - '.......'
            - S.S.S.S
          options:
            variant: standard
            finish: first
            late_danger: hold
            max_turns: 1000
            tunnels:
              straight: 3
              curve: 4
              tee: 2
              cross: 1
          rules_version: 1
          hints: true
          clock: null
          origin: null
          rated: false
          players:
          - seat: 0
            kind: human
            account: 7hq2m5x9c4kd8w1rb6tz
            name: Ada
            level: null
            bot: false
            invited: null
            invited_name: null
            declined: null
            declined_name: null
            colour: red
            mole: c1
            rank: null
            resigned: false
            timed_out: false
            holding_danger: false
            rating_change: null
          - seat: 1
            kind: human
            account: p3v8n0f6y2gs5j9ea4dm
            name: Bo
            level: null
            bot: false
            invited: null
            invited_name: null
            declined: null
            declined_name: null
            colour: blue
            mole: e1
            rank: null
            resigned: false
            timed_out: false
            holding_danger: false
            rating_change: null
          starter: 0
          cards: {}
          pile:
            straight: 3
            curve: 4
            tee: 2
            cross: 1
            danger: 2
          turn:
            number: 1
            seat: 0
            phase: act
            die: 1
            points: 1
            drawn: null
          fairness:
            commitment: 8414cd6b08e92be7f34132d9f8fabaa0cf0f072bab807b434e7ff02efc918a1e
            salt: ','
            secret: null
        next: null
        feed_seq: 2
    GamePage:
      value:
        items:
        - id: d9k4t7w2b5xq8m1c6hfr
          status: active
          end_reason: null
          abort_reason: null
          winner: null
          version: 6
          invite: null
          created_at: '2027-01-15T08:00:00.000Z'
          updated_at: '2027-01-15T08:00:00.000Z'
          my_seats:
          - 0
          my_turn: true
          can_abort: false
          can_propose:
          - pause
          - abort
          proposal: null
          last_proposal: null
          reactions: []
          creator: 7hq2m5x9c4kd8w1rb6tz
          rematch: null
          rematch_of: null
          tournament: null
          deadline: null
          paused_until: null
          lapses_at: null
          visibility: private
          board:
            name: garden
            rows:
            - .F...F.
            - '...#...'
            - '.......'
            - ..#.#..
            - '.......'
            - '.......'
            - S.S.S.S
          options:
            variant: standard
            finish: first
            late_danger: hold
            max_turns: 1000
            tunnels:
              straight: 3
              curve: 4
              tee: 2
              cross: 1
          rules_version: 1
          hints: true
          clock: null
          origin: null
          rated: false
          players:
          - seat: 0
            kind: human
            account: 7hq2m5x9c4kd8w1rb6tz
            name: Ada
            level: null
            bot: false
            invited: null
            invited_name: null
            declined: null
            declined_name: null
            colour: red
            mole: c1
            rank: null
            resigned: false
            timed_out: false
            holding_danger: false
            rating_change: null
          - seat: 1
            kind: human
            account: p3v8n0f6y2gs5j9ea4dm
            name: Bo
            level: null
            bot: false
            invited: null
            invited_name: null
            declined: null
            declined_name: null
            colour: blue
            mole: e1
            rank: null
            resigned: false
            timed_out: false
            holding_danger: false
            rating_change: null
          starter: 0
          cards: {}
          pile:
            straight: 3
            curve: 4
            tee: 2
            cross: 1
            danger: 2
          turn:
            number: 1
            seat: 0
            phase: act
            die: 1
            points: 1
            drawn: null
          fairness:
            commitment: 8414cd6b08e92be7f34132d9f8fabaa0cf0f072bab807b434e7ff02efc918a1e
            salt: ','
            secret: null
        next: null
    Results:
      value:
        won: 3
        lost: 2
        undecided: 0
    LegalActions:
      value:
        version: 6
        seat: 0
        actions:
        - type: draw
          version: 6
          cost: 0
    MoveResult:
      value:
        game:
          id: d9k4t7w2b5xq8m1c6hfr
          status: active
          end_reason: null
          abort_reason: null
          winner: null
          version: 5
          invite: null
          created_at: '2027-01-15T08:00:00.000Z'
          updated_at: '2027-01-15T08:00:00.000Z'
          my_seats:
          - 0
          my_turn: true
          can_abort: false
          can_propose:
          - pause
          - abort
          proposal: null
          last_proposal: null
          reactions: []
          creator: 7hq2m5x9c4kd8w1rb6tz
          rematch: null
          rematch_of: null
          tournament: null
          deadline: null
          paused_until: null
          lapses_at: null
          visibility: private
          board:
            name: garden
            rows:
            - .F...F.
            - '...#...'
            - '.......'
            - ..#.#..
            - '.......'
            - '.......'
            - S.S.S.S
          options:
            variant: standard
            finish: first
            late_danger: hold
            max_turns: 1000
            tunnels:
              straight: 3
              curve: 4
              tee: 2
              cross: 1
          rules_version: 1
          hints: true
          clock: null
          origin: null
          rated: false
          players:
          - seat: 0
            kind: human
            account: 7hq2m5x9c4kd8w1rb6tz
            name: Ada
            level: null
            bot: false
            invited: null
            invited_name: null
            declined: null
            declined_name: null
            colour: red
            mole: c1
            rank: null
            resigned: false
            timed_out: false
            holding_danger: false
            rating_change: null
          - seat: 1
            kind: human
            account: p3v8n0f6y2gs5j9ea4dm
            name: Bo
            level: null
            bot: false
            invited: null
            invited_name: null
            declined: null
            declined_name: null
            colour: blue
            mole: e1
            rank: null
            resigned: false
            timed_out: false
            holding_danger: false
            rating_change: null
          starter: 0
          cards: {}
          pile:
            straight: 3
            curve: 4
            tee: 2
            cross: 1
            danger: 2
          turn:
            number: 1
            seat: 0
            phase: roll
            die: null
            points: 0
            drawn: null
          fairness:
            commitment: 8414cd6b08e92be7f34132d9f8fabaa0cf0f072bab807b434e7ff02efc918a1e
            salt: ','
            secret: null
        events:
        - seq: 5
          time: '2027-01-15T08:00:00.000Z'
          type: action
          turn: 0
          seat: 0
          action:
            type: choose_start
            at: c1
          cost: 0
          points_left: 0
          turn_ended: spent
    game_not_active:
      value:
        type: urn:mucki:problem:game_not_active
        title: The game is not being played
        status: 409
        detail: What to do about it.
        code: game_not_active
    idempotency_key_reused:
      value:
        type: urn:mucki:problem:idempotency_key_reused
        title: The key was used for another request
        status: 422
        detail: What to do about it.
        code: idempotency_key_reused
    Move:
      value:
        type: choose_start
        at: c1
        version: 4
    Preview:
      value:
        preview: true
        game:
          id: d9k4t7w2b5xq8m1c6hfr
          status: active
          end_reason: null
          abort_reason: null
          winner: null
          version: 4
          invite: null
          created_at: '2027-01-15T08:00:00.000Z'
          updated_at: '2027-01-15T08:00:00.000Z'
          my_seats:
          - 0
          my_turn: true
          can_abort: false
          can_propose:
          - pause
          - abort
          proposal: null
          last_proposal: null
          reactions: []
          creator: 7hq2m5x9c4kd8w1rb6tz
          rematch: null
          rematch_of: null
          tournament: null
          deadline: null
          paused_until: null
          lapses_at: null
          visibility: private
          board:
            name: garden
            rows:
            - .F...F.
            - '...#...'
            - '.......'
            - ..#.#..
            - '.......'
            - '.......'
            - S.S.S.S
          options:
            variant: standard
            finish: first
            late_danger: hold
            max_turns: 1000
            tunnels:
              straight: 3
              curve: 4
              tee: 2
              cross: 1
          rules_version: 1
          hints: true
          clock: null
          origin: null
          rated: false
          players:
          - seat: 0
            kind: human
            account: 7hq2m5x9c4kd8w1rb6tz
            name: Ada
            level: null
            bot: false
            invited: null
            invited_name: null
            declined: null
            declined_name: null
            colour: red
            mole: c1
            rank: null
            resigned: false
            timed_out: false
            holding_danger: false
            rating_change: null
          - seat: 1
            kind: human
            account: p3v8n0f6y2gs5j9ea4dm
            name: Bo
            level: null
            bot: false
            invited: null
            invited_name: null
            declined: null
            declined_name: null
            colour: blue
            mole: e1
            rank: null
            resigned: false
            timed_out: false
            holding_danger: false
            rating_change: null
          starter: 0
          cards: {}
          pile:
            straight: 3
            curve: 4
            tee: 2
            cross: 1
            danger: 2
          turn:
            number: 1
            seat: 0
            phase: roll
            die: null
            points: 0
            drawn: null
          fairness:
            commitment: 8414cd6b08e92be7f34132d9f8fabaa0cf0f072bab807b434e7ff02efc918a1e
            salt: ','
            secret: null
        events:
        - time: '2027-01-15T08:00:00.000Z'
          type: action
          turn: 0
          seat: 0
          action:
            type: choose_start
            at: c1
          cost: 0
          points_left: 0
          turn_ended: spent
    not_a_player:
      value:
        type: urn:mucki:problem:not_a_player
        title: Not your seat
        status: 403
        detail: What to do about it.
        code: not_a_player
    illegal_action:
      value:
        type: urn:mucki:problem:illegal_action
        title: The action is against the rules
        status: 422
        detail: What to do about it.
        code: illegal_action
    Empty:
      value: {}
    cannot_propose:
      value:
        type: urn:mucki:problem:cannot_propose
        title: That cannot be proposed in this game now
        status: 409
        detail: What to do about it.
        code: cannot_propose
    NewProposal:
      value:
        type: take_back
    proposal_ended:
      value:
        type: urn:mucki:problem:proposal_ended
        title: The proposal is no longer open
        status: 409
        detail: What to do about it.
        code: proposal_ended
    Leaderboard:
      value:
        items:
        - rank: 1
          id: 7hq2m5x9c4kd8w1rb6tz
          name: Ada
          rating:
            value: 1612
            games: 31
            provisional: false
        next: null
    Club:
      value:
        id: m1c6hfrd9k4t7w2b5xq8
        name: Class 4b
        role: leader
        code: W2B5-XQ8M-1C6H
        members: 25
        pupils: 24
        applicants: 0
        created_at: '2027-01-15T08:00:00.000Z'
    bad_founder_code:
      value:
        type: urn:mucki:problem:bad_founder_code
        title: The code for founding a club is missing or wrong
        status: 403
        detail: What to do about it.
        code: bad_founder_code
    NewClub:
      value:
        name: Class 4b
    Application:
      value:
        id: m1c6hfrd9k4t7w2b5xq8
        role: applicant
        since: '2027-01-15T08:00:00.000Z'
    ClubCode:
      value:
        code: W2B5-XQ8M-1C6H
    ClubPage:
      value:
        items:
        - id: m1c6hfrd9k4t7w2b5xq8
          name: Class 4b
          role: leader
          code: W2B5-XQ8M-1C6H
          members: 25
          pupils: 24
          applicants: 0
          created_at: '2027-01-15T08:00:00.000Z'
        next: null
        applications: []
    ClubName:
      value:
        name: Class 5b
    rated_game:
      value:
        type: urn:mucki:problem:rated_game
        title: A rated game does not allow that
        status: 409
        detail: What to do about it.
        code: rated_game
    MemberPage:
      value:
        items:
        - id: p3v8n0f6y2gs5j9ea4dm
          name: Bo
          bot: false
          role: member
          since: '2027-01-15T08:00:00.000Z'
        next: null
    NewRole:
      value:
        role: leader
    OpponentPage:
      value:
        items:
        - id: p3v8n0f6y2gs5j9ea4dm
          name: Bo
          bot: false
          games: 5
          won: 3
          lost: 2
        next: null
    Profile:
      value:
        id: p3v8n0f6y2gs5j9ea4dm
        name: Bo
        bot: false
        rating:
          value: 1612
          games: 31
          provisional: false
        results:
          won: 3
          lost: 2
          undecided: 0
        score:
          games: 5
          won: 3
          lost: 2
        blocked: false
    RatingHistory:
      value:
        items:
        - number: 31
          date: '2027-01-15'
          value: 1612
        next: null
    BotPage:
      value:
        items:
        - id: c6hfrd9k4t7w2b5xq8m1
          name: North
          bot: true
          rating:
            value: 1612
            games: 31
            provisional: false
        next: null
    BlockPage:
      value:
        items:
        - id: p3v8n0f6y2gs5j9ea4dm
          name: Bo
          bot: false
          created_at: '2027-01-15T08:00:00.000Z'
        next: null
    AccountChange:
      value:
        name: Ada
        language: fr
        time_zone: Europe/Paris
    RecoveryCode:
      value:
        recovery_code: K4T7-W2B5-XQ8M-1C6H-FRP3-V8N0
        sign_in_email: ada@example.org
    NewRecoveryCode:
      value:
        sign_out_others: true
    NewReaction:
      value:
        reaction: well_dug
    BoardPage:
      value:
        items:
        - name: garden
          rows:
          - .F...F.
          - '...#...'
          - '.......'
          - ..#.#..
          - '.......'
          - '.......'
          - S.S.S.S
        - name: crossroads
          rows:
          - S......S
          - '...#....'
          - '........'
          - '...FF.#.'
          - .#.FF...
          - '........'
          - '....#...'
          - S......S
        - name: orchard
          rows:
          - S......S
          - ..#..#..
          - .#F..F#.
          - '........'
          - '........'
          - .#F..F#.
          - ..#..#..
          - S......S
        next: null
    BoardVerdict:
      value:
        fault: null
        max_players: 4
    BoardDraft:
      value:
        rows:
        - .F...F.
        - '...#...'
        - '.......'
        - ..#.#..
        - '.......'
        - '.......'
        - S.S.S.S
    game_not_finished:
      value:
        type: urn:mucki:problem:game_not_finished
        title: The game is not finished
        status: 409
        detail: What to do about it.
        code: game_not_finished
    NewGame:
      value:
        board: garden
        seats:
        - kind: me
          seen_mole: true
        - kind: open
    already_joined:
      value:
        type: urn:mucki:problem:already_joined
        title: You already have a seat
        status: 409
        detail: What to do about it.
        code: already_joined
    JoinByInvite:
      value:
        starts:
        - c1
        - e1
    bad_invite:
      value:
        type: urn:mucki:problem:bad_invite
        title: The invite is missing or wrong
        status: 403
        detail: What to do about it.
        code: bad_invite
    Join:
      value:
        invite: 7GQ2-M5XC-4KD8-W1RB
        age: 7
    game_full:
      value:
        type: urn:mucki:problem:game_full
        title: No seat is open
        status: 409
        detail: What to do about it.
        code: game_full
    SeatWishes:
      value:
        entropy: molehill42
    game_not_waiting:
      value:
        type: urn:mucki:problem:game_not_waiting
        title: The game is past its start
        status: 409
        detail: What to do about it.
        code: game_not_waiting
    Removal:
      value:
        account: p3v8n0f6y2gs5j9ea4dm
    colour_taken:
      value:
        type: urn:mucki:problem:colour_taken
        title: That colour is taken
        status: 409
        detail: What to do about it.
        code: colour_taken
    NewBot:
      value:
        level: easy
    Pairing:
      value:
        clock:
          seconds_per_turn: 120
        rated: true
    Vacation:
      value:
        until: '2027-01-15T08:00:00.000Z'
        games:
        - d9k4t7w2b5xq8m1c6hfr
        ends:
          d9k4t7w2b5xq8m1c6hfr: '2027-01-15T08:00:00.000Z'
    no_vacation_left:
      value:
        type: urn:mucki:problem:no_vacation_left
        title: No game has any vacation left
        status: 409
        detail: What to do about it.
        code: no_vacation_left
    NewVacation:
      value:
        until: '2027-01-15T08:00:00.000Z'
    Hint:
      value:
        version: 6
        actions:
        - type: draw
        why: Dig on.
        motive: dig
    hints_off:
      value:
        type: urn:mucki:problem:hints_off
        title: The game has no hints
        status: 403
        detail: What to do about it.
        code: hints_off
    Analysis:
      value:
        model: 5f3a9c01
        turns:
        - number: 1
          seat: 0
          version: 8
          chances:
          - 0.56
          - 0.44
          luck: 0.04
          loss: 0.02
          merit: 0.01
          automatic: false
          interrupted: false
          verdict: good
          better:
            version: 6
            actions:
            - type: draw
        players:
        - seat: 0
          luck: 0.04
          loss: 0.02
          best_turn: 1
        - seat: 1
          luck: 0.0
          loss: 0.0
          best_turn: null
        luckiest: null
        unluckiest: null
        turning_points: []
    AnalysisUnderWay:
      value:
        done: 0.4
    LessonPage:
      value:
        items:
        - id: dig
          title: Dig and run
          task: Take a card, lay it, and run to the finish.
          goal: b7
        next: null
    LessonState:
      value:
        id: under
        title: Pass under
        task: Blue is in your way. With a 3 you can slip underneath.
        goal: b6
        status: playing
        hint:
        - type: roll
        game:
          id: under
          status: active
          end_reason: null
          abort_reason: null
          winner: null
          version: 1
          invite: null
          created_at: '1970-01-01T00:00:00.000Z'
          updated_at: '1970-01-01T00:00:00.000Z'
          my_seats:
          - 0
          my_turn: true
          can_abort: false
          can_propose: []
          proposal: null
          last_proposal: null
          reactions: []
          creator: null
          rematch: null
          rematch_of: null
          tournament: null
          deadline: null
          paused_until: null
          lapses_at: null
          visibility: private
          board:
            name: garden
            rows:
            - .F...F.
            - '...#...'
            - '.......'
            - ..#.#..
            - '.......'
            - '.......'
            - S.S.S.S
          options:
            variant: standard
            finish: first
            late_danger: hold
            max_turns: 1000
            tunnels:
              straight: 3
              curve: 4
              tee: 2
              cross: 1
          rules_version: 1
          hints: false
          clock: null
          origin: null
          rated: false
          players:
          - seat: 0
            kind: human
            account: null
            name: Red
            level: null
            bot: false
            invited: null
            invited_name: null
            declined: null
            declined_name: null
            colour: red
            mole: b4
            rank: null
            resigned: false
            timed_out: false
            holding_danger: false
            rating_change: null
          - seat: 1
            kind: human
            account: null
            name: Blue
            level: null
            bot: false
            invited: null
            invited_name: null
            declined: null
            declined_name: null
            colour: blue
            mole: b5
            rank: null
            resigned: false
            timed_out: false
            holding_danger: false
            rating_change: null
          starter: 0
          cards:
            b3:
              kind: tunnel
              open: NS
              placed_on_turn: 1
              protected: false
            b4:
              kind: tunnel
              open: NESW
              placed_on_turn: 1
              protected: false
            b5:
              kind: tunnel
              open: NS
              placed_on_turn: 1
              protected: false
            b6:
              kind: tunnel
              open: NS
              placed_on_turn: 1
              protected: false
          pile:
            straight: 0
            curve: 4
            tee: 2
            cross: 0
            danger: 2
          turn:
            number: 9
            seat: 0
            phase: roll
            die: null
            points: 0
            drawn: null
          fairness:
            commitment: ''
            salt: null
            secret: null
          legal_actions:
          - type: roll
            version: 1
            cost: 0
    Attempt:
      value:
        actions:
        - type: roll
    TypedMove:
      value:
        move: lay c2 NS, run c2
    get_rules:
      value: '# How to play Mucki Maulwurf


        You are a mole, and ...'
    get_llms_txt:
      value: '# mucki


        > A server on which you can play Mucki Maulwurf ...'
    mail_off:
      value:
        type: urn:mucki:problem:mail_off
        title: The server sends no mail
        status: 409
        detail: What to do about it.
        code: mail_off
    NewEmail:
      value:
        email: ada@example.org
    SignInMail:
      value:
        email_available: true
    text_html:
      value: <!doctype html><h1>Your address is confirmed.</h1>
    NewWebhook:
      value:
        id: c6hfrd9k4t7w2b5xq8m1
        url: https://example.org/mucki
        created_at: '2027-01-15T08:00:00.000Z'
        types:
        - your_turn
        token_id: null
        disabled_at: null
        secret: whsec_bW9sZWhpbGxzbW9sZWhpbGxz
    WebhookRequest:
      value:
        url: https://example.org/mucki
        types:
        - your_turn
    WebhookPage:
      value:
        items:
        - id: c6hfrd9k4t7w2b5xq8m1
          url: https://example.org/mucki
          created_at: '2027-01-15T08:00:00.000Z'
          types:
          - your_turn
          token_id: null
          disabled_at: null
        next: null
    DeliveryPage:
      value:
        items:
        - id: p3v8n0f6y2gs5j9ea4dm
          webhook_id: c6hfrd9k4t7w2b5xq8m1
          feed_seq: 2
          created_at: '2027-01-15T08:00:00.000Z'
          status: delivered
          attempts: 1
          last_result: HTTP 204
        next: null
    PushKey:
      value:
        key: BGsX0fLhLEJH-Lzm5WOkQPJ3A32BLeszoPShOUXYmMKWT-NC4v4af5uO5-tKfA-eFivOM1drMV7Oy7ZAaDe_UfU
    PushSubscription:
      value:
        id: p3v8n0f6y2gs5j9ea4dm
        endpoint: https://push.example.org/send/k4t7w2b5
        token_id: c6hfrd9k4t7w2b5xq8m1
        created_at: '2027-01-15T08:00:00.000Z'
    SubscriptionRequest:
      value:
        endpoint: https://push.example.org/send/k4t7w2b5
        keys:
          p256dh: BGsX0fLhLEJH-Lzm5WOkQPJ3A32BLeszoPShOUXYmMKWT-NC4v4af5uO5-tKfA-eFivOM1drMV7Oy7ZAaDe_UfU
          auth: bW9sZWhpbGxzLW1vbGVzIQ
    PushSubscriptionPage:
      value:
        items:
        - id: p3v8n0f6y2gs5j9ea4dm
          endpoint: https://push.example.org/send/k4t7w2b5
          token_id: c6hfrd9k4t7w2b5xq8m1
          created_at: '2027-01-15T08:00:00.000Z'
        next: null
    NewShare:
      value:
        id: c6hfrd9k4t7w2b5xq8m1
        game: d9k4t7w2b5xq8m1c6hfr
        account: 7hq2m5x9c4kd8w1rb6tz
        created_at: '2027-01-15T08:00:00.000Z'
        code: W2B5-XQ8M-1C6H-FRP3-V8N0-K4T7
        url: https://mucki.example.org/watch/d9k4t7w2b5xq8m1c6hfr?share=W2B5-XQ8M-1C6H-FRP3-V8N0-K4T7
    SharePage:
      value:
        items:
        - id: c6hfrd9k4t7w2b5xq8m1
          game: d9k4t7w2b5xq8m1c6hfr
          account: 7hq2m5x9c4kd8w1rb6tz
          created_at: '2027-01-15T08:00:00.000Z'
        next: null
    ServerMetadata:
      value:
        issuer: https://mucki.example.org
        authorization_endpoint: https://mucki.example.org/oauth/authorize
        token_endpoint: https://mucki.example.org/v1/oauth/token
        scopes_supported:
        - read
        - play
        response_types_supported:
        - code
        response_modes_supported:
        - query
        grant_types_supported:
        - authorization_code
        token_endpoint_auth_methods_supported:
        - none
        code_challenge_methods_supported:
        - S256
        authorization_response_iss_parameter_supported: true
        service_documentation: https://mucki.example.org/docs
    Authorized:
      value:
        redirect_to: https://moles.example.org/?code=0123456789abcdef0123456789abcdef0123456789abcdef&state=k4t7w2b5&iss=https%3A%2F%2Fmucki.example.org
    AuthorizationRequest:
      value:
        client_id: moles
        redirect_uri: https://moles.example.org/
        scope: play
        state: k4t7w2b5
        code_challenge: m0lem0lem0lem0lem0lem0lem0lem0lem0lem0les0A
        code_challenge_method: S256
    AccessToken:
      value:
        access_token: mucki_0123456789abcdef0123456789abcdef0123456789abcdef
        token_type: Bearer
        scope: play
    TokenError:
      value:
        error: invalid_grant
        error_description: Code challenge failed.
    Tournament:
      value:
        id: c6hfrd9k4t7w2b5xq8m1
        name: Spring Cup
        club: m1c6hfrd9k4t7w2b5xq8
        status: active
        code: null
        system: swiss
        round: 2
        rounds: 5
        game:
          visibility: private
          board:
            name: garden
            rows:
            - .F...F.
            - '...#...'
            - '.......'
            - ..#.#..
            - '.......'
            - '.......'
            - S.S.S.S
          options:
            variant: standard
            finish: first
            late_danger: hold
            max_turns: 1000
            tunnels:
              straight: 3
              curve: 4
              tee: 2
              cross: 1
          rules_version: 1
          clock:
            seconds_per_turn: 86400
            on_timeout: resign
          hints: true
          rated: false
        entrants: 24
        games_running: 9
        is_organiser: true
        is_entrant: false
        my_game: null
        advance: manual
        awaits_next_round: false
        paused: false
        seconds_to_show_up: 60
        withdrawn: 1
        created_at: '2027-01-15T08:00:00.000Z'
    NewTournament:
      value:
        name: Spring Cup
        system: swiss
        rounds: 5
        game:
          clock:
            seconds_per_turn: 120
    TournamentPage:
      value:
        items:
        - id: c6hfrd9k4t7w2b5xq8m1
          name: Spring Cup
          club: m1c6hfrd9k4t7w2b5xq8
          status: active
          code: null
          system: swiss
          round: 2
          rounds: 5
          game:
            visibility: private
            board:
              name: garden
              rows:
              - .F...F.
              - '...#...'
              - '.......'
              - ..#.#..
              - '.......'
              - '.......'
              - S.S.S.S
            options:
              variant: standard
              finish: first
              late_danger: hold
              max_turns: 1000
              tunnels:
                straight: 3
                curve: 4
                tee: 2
                cross: 1
            rules_version: 1
            clock:
              seconds_per_turn: 86400
              on_timeout: resign
            hints: true
            rated: false
          entrants: 24
          games_running: 9
          is_organiser: true
          is_entrant: false
          my_game: null
          advance: manual
          awaits_next_round: false
          paused: false
          seconds_to_show_up: 60
          withdrawn: 1
          created_at: '2027-01-15T08:00:00.000Z'
        next: null
    StandingPage:
      value:
        items:
        - account: 7hq2m5x9c4kd8w1rb6tz
          name: Ada
          bot: false
          rank: 1
          points: 2.0
          tiebreak: 1.5
          withdrawn: false
          absent: false
          from_round: 1
        next: null
    text_csv:
      value: "rank,account,name,points,tiebreak\r\n1,7hq2m5x9c4kd8w1rb6tz,Ada,2,1.5\r\n"
    RoundPairingPage:
      value:
        items:
        - round: 1
          board: 1
          game: d9k4t7w2b5xq8m1c6hfr
          outcome: played
          counts: true
          players:
          - account: 7hq2m5x9c4kd8w1rb6tz
            name: Ada
            bot: false
            points: 1.0
            absent: false
          - account: p3v8n0f6y2gs5j9ea4dm
            name: Bo
            bot: false
            points: 0.0
            absent: false
        next: null
    Entry:
      value:
        code: W2B5-XQ8M-1C6H
    club_tournament:
      value:
        type: urn:mucki:problem:club_tournament
        title: A club's tournament has no code
        status: 409
        detail: What to do about it.
        code: club_tournament
    Withdrawal:
      value: {}
    too_few_entrants:
      value:
        type: urn:mucki:problem:too_few_entrants
        title: The tournament has too few entrants
        status: 409
        detail: What to do about it.
        code: too_few_entrants
    no_round_left:
      value:
        type: urn:mucki:problem:no_round_left
        title: The tournament has no further round
        status: 409
        detail: What to do about it.
        code: no_round_left
    LateEntry:
      value:
        account: p3v8n0f6y2gs5j9ea4dm
    round_not_over:
      value:
        type: urn:mucki:problem:round_not_over
        title: The round is not over
        status: 409
        detail: What to do about it.
        code: round_not_over
    tournament_not_active:
      value:
        type: urn:mucki:problem:tournament_not_active
        title: The tournament has not started
        status: 409
        detail: What to do about it.
        code: tournament_not_active
    tournament_over:
      value:
        type: urn:mucki:problem:tournament_over
        title: The tournament is over
        status: 409
        detail: What to do about it.
        code: tournament_over
    Settlement:
      value:
        result: win
        winner: 7hq2m5x9c4kd8w1rb6tz
    Pupils:
      value:
        items:
        - id: 7hq2m5x9c4kd8w1rb6tz
          name: Ada Lovelace
          recovery_code: K4T7-W2B5-XQ8M-1C6H-FRP3-V8N0
        skipped: []
    RosterPreview:
      value:
        items:
        - name: Ada Lovelace
          row: 1
          existing: false
          matches: []
        skipped: []
        left_out:
        - First name Last name
        rows:
        - - First name
          - Last name
        - - Ada
          - Lovelace
        columns:
          first: 0
          last: 1
        pupil_rows:
        - 1
        sheets: []
        sheet: null
    NewPupils:
      value:
        roster: 'Ada Lovelace

          Bo Lindgren'
    PupilCards:
      value:
        items:
        - id: 7hq2m5x9c4kd8w1rb6tz
          name: Ada Lovelace
          recovery_code: K4T7-W2B5-XQ8M-1C6H-FRP3-V8N0
          url: https://mucki.example/#/card/K4T7-W2B5-XQ8M-1C6H-FRP3-V8N0
          qr:
          - 1111111010…
          - 1000001001…
        network_addresses: []
    CardCodes:
      value:
        recovery_codes:
        - K4T7-W2B5-XQ8M-1C6H-FRP3-V8N0
    name_taken:
      value:
        type: urn:mucki:problem:name_taken
        title: Another pupil has that name
        status: 409
        detail: What to do about it.
        code: name_taken
    PupilName:
      value:
        name: Ada L.
    Pupil:
      value:
        id: 7hq2m5x9c4kd8w1rb6tz
        name: Ada Lovelace
        recovery_code: K4T7-W2B5-XQ8M-1C6H-FRP3-V8N0
    NewReport:
      value:
        account: p3v8n0f6y2gs5j9ea4dm
    Server:
      value:
        lobby: true
        needs_signup_code: false
        needs_founder_code: false
    Health:
      value:
        status: ok
    get_metrics:
      value: 'mucki_requests_total{operation="act",status="200"} 42.0

        '
  parameters:
    lang:
      name: lang
      in: query
      schema:
        type: string
        enum:
        - en
        - fr
        - de
    wait:
      in: query
      name: wait
      description: Holds the request for up to this many seconds, until the response no longer has the `ETag` that you send
        as `If-None-Match`.
      schema:
        type: integer
        minimum: 0
        maximum: 300
      required: false
    If-None-Match:
      name: If-None-Match
      in: header
      description: The `ETag` of the response that you have. While it is current, the answer is 304.
      schema:
        type: string
    limit:
      in: query
      name: limit
      description: The most items on a page. A page also ends at about 1 MiB.
      schema:
        type: integer
        default: 100
        minimum: 1
        maximum: 500
      required: false
    after_as_in_list_tokens:
      in: query
      name: after
      description: The `next` of the page before.
      schema:
        type: string
        default: ''
        minLength: 0
        maxLength: 40
      required: false
    after_as_in_list_my_events:
      in: query
      name: after
      description: Begins after the event with this `seq`.
      schema:
        type: integer
        default: 0
        minimum: 0
        maximum: 2147483647
      required: false
    include_as_in_list_my_events:
      in: query
      name: include
      description: '`text` gives each item a sentence. `state` gives each item that is about a game that game as it is now,
        and `legal_actions` adds them to that `state`.'
      schema:
        type: array
        minItems: 1
        items:
          type: string
          enum:
          - text
          - state
          - legal_actions
      required: false
      style: form
      explode: false
    Last-Event-ID:
      name: Last-Event-ID
      in: header
      description: Wins over `after`.
      schema:
        type: string
    game_id:
      in: path
      name: game_id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
    version:
      in: query
      name: version
      description: Shows the game as it was after this event.
      schema:
        type: integer
        minimum: 1
        maximum: 2147483647
      required: false
    wait_as_in_get_game:
      in: query
      name: wait
      description: Holds the request for up to this many seconds, until it is the caller's turn, the game is over, or a proposal
        is made or ends.
      schema:
        type: integer
        minimum: 0
        maximum: 300
      required: false
    include:
      in: query
      name: include
      description: '`legal_actions` puts them into each returned game, and `text` gives each game and event words to show.'
      schema:
        type: array
        minItems: 1
        items:
          type: string
          enum:
          - legal_actions
          - text
      required: false
      style: form
      explode: false
    share:
      name: share
      in: query
      description: A share code, in place of a token. The game then has colours for names, and no account.
      schema:
        type: string
    names:
      in: query
      name: names
      description: If false, the text calls each person only by their mole's colour.
      schema:
        type: boolean
      required: false
    after:
      in: query
      name: after
      description: The `next` of the page before.
      schema:
        type: string
      required: false
    status:
      in: query
      name: status
      description: Only the games with one of these statuses.
      schema:
        type: array
        minItems: 1
        items:
          type: string
          enum:
          - waiting
          - active
          - finished
          - aborted
      required: false
      style: form
      explode: false
    Idempotency-Key:
      name: Idempotency-Key
      in: header
      description: Any text that is new for this account, such as a UUID. For at least 24 hours, a repeat does nothing again,
        and gets the first answer's status and events with the game as it is now. A refusal does not use it up.
      schema:
        type: string
        minLength: 1
        maxLength: 255
    proposal_id:
      in: path
      name: proposal_id
      required: true
      schema:
        type: string
        minLength: 1
      description: Its id.
    club_id:
      in: path
      name: club_id
      required: true
      schema:
        type: string
        minLength: 1
      description: The club's id.
    account:
      in: path
      name: account
      required: true
      schema:
        type: string
        minLength: 1
      description: Its id.
    account_as_in_get_profile:
      in: path
      name: account
      required: true
      schema:
        type: string
        minLength: 1
      description: The account's id.
    after_as_in_list_past_ratings:
      in: query
      name: after
      description: The `next` of the page before.
      schema:
        type: integer
        default: 2147483647
        minimum: 0
        maximum: 2147483647
      required: false
    code:
      in: path
      name: code
      required: true
      schema:
        type: string
        minLength: 1
      description: The invite.
    mail_id:
      in: path
      name: mail_id
      required: true
      schema:
        type: string
        minLength: 1
      description: From the link in a mail.
    webhook_id:
      in: path
      name: webhook_id
      required: true
      schema:
        type: string
        minLength: 1
      description: Its id.
    status_as_in_list_my_tournaments:
      in: query
      name: status
      description: Only the tournaments with one of these statuses.
      schema:
        type: array
        minItems: 1
        items:
          type: string
          enum:
          - waiting
          - active
          - finished
          - aborted
      required: false
      style: form
      explode: false
    tournament_id:
      in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
      description: The tournament's id.
    round:
      in: query
      name: round
      description: Only those of this round.
      schema:
        type: integer
        minimum: 1
        maximum: 2147483647
      required: false
