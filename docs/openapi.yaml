openapi: 3.1.0
info:
  title: Toothless
  version: "1"
  license: { name: MIT, identifier: MIT }
  description: |
    A seat is proved by `Authorization: Bearer TOKEN`. A caller without the header is a spectator,
    and a wrong token gets 401. A player is proved by `X-Player-Key`: a game that is made or joined with
    it is theirs, and the key then serves for its seat. A key that is nobody's gets 401, and
    another player's gets 403 where a seat is needed.

    An error is a 4xx, and changes nothing. It has a sentence for people, and for programs a `code` and the
    values that the sentence holds: `{"error": "it is White's move", "code": "not-your-turn", "turn": "white"}`.
    A socket's refusals are the same. A change is on
    disk before it is answered or announced. A POST or a WebSocket whose `Origin` is another site
    gets 403. Any route can also answer 408, 413 or 429 at a limit, and 503 when the server is full
    or cannot store a change; hosting.md lists the limits. A 429 or 503 has `Retry-After`. More keys
    may be added to any answer.
security: [{}, { seat: [] }, { player: [] }]

paths:
  /healthz:
    get:
      summary: Whether the server is up
      responses:
        "200":
          description: It is
          content:
            application/json:
              schema:
                required: [status]
                properties:
                  status: { type: string }
  /metrics:
    get:
      summary: Totals for Prometheus, with nothing about any one game or client
      responses:
        "200":
          description: In the text format
          content: { text/plain: { schema: { type: string } } }
  /api:
    get:
      summary: Every route, as `METHOD PATH`
      responses:
        "200":
          description: The routes
          content:
            application/json:
              schema:
                required: [routes]
                properties:
                  routes: { $ref: "#/components/schemas/Strings" }
  /api/address:
    get:
      summary: The address that other devices use, where it is not the caller's own
      responses:
        "200":
          description: That of `--public-url`, or the network address for a caller on the server's own computer
          content:
            application/json:
              schema:
                required: [url]
                properties:
                  url: { type: [string, "null"] }
  /api/lobby:
    get:
      summary: Open challenges whose hosts are there, and games that changed in the last hour, up to 30 of each
      responses:
        "200":
          description: The latest first. If there are too many challenges, the clients that made the most give way.
          content:
            application/json:
              schema:
                required: [challenges, live]
                properties:
                  challenges: { $ref: "#/components/schemas/Summaries" }
                  live: { $ref: "#/components/schemas/Summaries" }
  /api/seats:
    post:
      summary: What has become of up to 100 seats, without loading their games
      requestBody:
        required: true
        content:
          application/json:
            schema:
              required: [seats]
              properties:
                seats: { type: array, maxItems: 100, items: { $ref: "#/components/schemas/HeldSeat" } }
      responses:
        "200":
          description: In the same order
          content:
            application/json:
              schema:
                required: [states]
                properties:
                  states: { type: array, items: { $ref: "#/components/schemas/SeatState" } }
        4XX: { $ref: "#/components/responses/Error" }
  /api/position:
    get:
      summary: The position after some moves, apart from any game
      parameters:
        - { name: variant, in: query, required: true, schema: { $ref: "#/components/schemas/Variant" } }
        - { name: fen, in: query, schema: { type: string } }
        - { name: moves, in: query, description: Separated by spaces, schema: { type: string } }
      responses:
        "200": { $ref: "#/components/responses/Position" }
        4XX: { $ref: "#/components/responses/Error" }
  /api/variants:
    get:
      summary: What sets each variant apart
      responses:
        "200":
          description: The variants
          content:
            application/json:
              schema:
                required: [variants, levels]
                properties:
                  variants: { type: array, items: { $ref: "#/components/schemas/VariantTraits" } }
                  levels: { type: array, items: { type: string }, description: "A line about each of the computer's levels, from 1" }
  /api/puzzles:
    get:
      summary: The puzzles, with their solutions
      parameters:
        - { name: variant, in: query, schema: { $ref: "#/components/schemas/Variant" } }
      responses:
        "200":
          description: As `toothless puzzles --json` gives them
          content:
            application/json:
              schema:
                required: [puzzles]
                properties:
                  puzzles: { type: array, items: { $ref: "#/components/schemas/Puzzle" } }
        4XX: { $ref: "#/components/responses/Error" }
  /api/study/position:
    post:
      summary: A viewer's position, and every move that could come next
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/Place" } } }
      responses:
        "200":
          description: A position
          content: { application/json: { schema: { $ref: "#/components/schemas/Explored" } } }
        4XX: { $ref: "#/components/responses/Error" }
  /api/study/check:
    post:
      summary: Ask whether a position is legal, and a move in it
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - { $ref: "#/components/schemas/Place" }
                - properties: { move: { type: string } }
      responses:
        "200":
          description: Any move in coordinates, or what is wrong
          content: { application/json: { schema: { $ref: "#/components/schemas/Verdict" } } }
        4XX: { $ref: "#/components/responses/Error" }
  /api/study/public:
    post:
      summary: Referee a game that has no referee, from what both players have seen
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/PublicRecord" } } }
      responses:
        "200":
          description: The position, or what is wrong with the record
          content: { application/json: { schema: { $ref: "#/components/schemas/Ruling" } } }
        4XX: { $ref: "#/components/responses/Error" }
  /api/study/setup:
    post:
      summary: Write a position as FEN, and say whether it is legal
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/Setup" } } }
      responses:
        "200":
          description: The FEN, which is written even for an illegal position
          content: { application/json: { schema: { $ref: "#/components/schemas/WrittenSetup" } } }
        4XX: { $ref: "#/components/responses/Error" }
  /api/study/diagram:
    post:
      summary: A viewer's position as SVG
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - { $ref: "#/components/schemas/Place" }
                - properties: { flipped: { type: boolean, description: Black is at the bottom } }
      responses:
        "200":
          description: One file, with its artwork inside
          content: { image/svg+xml: { schema: { type: string } } }
        4XX: { $ref: "#/components/responses/Error" }
  /api/study/import:
    post:
      summary: Read a PGN file of up to 500 games
      parameters:
        - name: variant
          in: query
          description: For games with no Variant tag
          schema: { $ref: "#/components/schemas/Variant" }
        - name: encoding
          in: query
          description: Such as `windows-1251`. Without it the file is read as notation.md describes.
          schema: { type: string }
      requestBody:
        required: true
        content: { application/x-chess-pgn: { schema: { type: string } } }
      responses:
        "200":
          description: Each game, or what is wrong with it
          content:
            application/json:
              schema:
                required: [games]
                properties:
                  games:
                    type: array
                    items:
                      oneOf:
                        - { $ref: "#/components/schemas/ImportedTree" }
                        - { $ref: "#/components/schemas/Error" }
        4XX: { $ref: "#/components/responses/Error" }
  /api/study/export:
    post:
      summary: Write a game as PGN
      description: |
        Tags are written in export form, with the seven standard ones. If the main line ends on the
        board, that result wins over `result` and the Result tag.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/Tree" } } }
      responses:
        "200":
          description: One game
          content: { application/x-chess-pgn: { schema: { type: string } } }
        4XX: { $ref: "#/components/responses/Error" }
  /api/study/live:
    get:
      summary: A WebSocket for analysis and review
      description: |
        Send a `Task`, and `TaskMessage`s come back. A new task stops the one before it, and so does
        closing the socket. A task sees only what its message holds, and never a stored game.
      responses:
        "101":
          description: Switching to the WebSocket protocol
        4XX: { $ref: "#/components/responses/Error" }
  /api/games:
    get:
      summary: Summaries of up to 100 games; unknown ids are left out
      parameters:
        - { name: ids, in: query, description: Separated by commas, schema: { type: string } }
      responses:
        "200":
          description: In the order asked for
          content:
            application/json:
              schema:
                required: [games]
                properties:
                  games: { $ref: "#/components/schemas/Summaries" }
        4XX: { $ref: "#/components/responses/Error" }
    post:
      summary: Make a game, and take a seat in it
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/NewGame" } } }
      responses:
        "201":
          description: The seat
          content: { application/json: { schema: { $ref: "#/components/schemas/CreatedGame" } } }
        4XX: { $ref: "#/components/responses/Error" }
  /api/games/{id}:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    get:
      summary: The caller's view
      responses:
        "200": { $ref: "#/components/responses/Snapshot" }
        4XX: { $ref: "#/components/responses/Error" }
  /api/games/{id}/pgn:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    get:
      summary: PGN of the caller's view
      responses:
        "200":
          description: One game
          content: { application/x-chess-pgn: { schema: { type: string } } }
        4XX: { $ref: "#/components/responses/Error" }
  /api/games/{id}/positions/{ply}:
    parameters:
      - { $ref: "#/components/parameters/Id" }
      - { name: ply, in: path, required: true, schema: { type: integer, minimum: 0 } }
    get:
      summary: The caller's view after that many moves, with no legal moves unless it is the latest
      description: |
        Once a Feint game is decided, it has both markings.
      responses:
        "200": { $ref: "#/components/responses/Position" }
        4XX: { $ref: "#/components/responses/Error" }
  /api/games/{id}/bluffs:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    get:
      summary: The bluffs that worked, in a Feint game that has been decided; any other game gets 409
      responses:
        "200":
          description: In the order of play
          content:
            application/json:
              schema:
                required: [bluffs]
                properties:
                  bluffs: { type: array, items: { $ref: "#/components/schemas/Bluff" } }
        4XX: { $ref: "#/components/responses/Error" }
  /api/games/{id}/live:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    get:
      summary: A WebSocket that follows the game
      description: |
        Send a `Greeting`, which is always answered by a whole snapshot. After it, each change to the
        game or to who is present brings a `LiveMessage`. Of two snapshots, the one with the higher
        `version` is newer.
        
        If the greeting asked for updates, a change that leaves the position alone, or is one move after
        which play goes on, comes as an `Update` to this socket's own last state. Any other change comes
        as a whole snapshot.
        
        A seated socket may also send a `MoveRequest`. Its answer is the change, or an error.
      responses:
        "101":
          description: Switching to the WebSocket protocol
        4XX: { $ref: "#/components/responses/Error" }
  /api/games/{id}/join:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    post:
      summary: Take the free seat; an invitation is good once, and an open challenge needs none
      requestBody:
        required: true
        content:
          application/json:
            schema:
              properties:
                invite: { type: string }
                token: { $ref: "#/components/schemas/OwnToken" }
      responses:
        "200": { $ref: "#/components/responses/Seat" }
        4XX: { $ref: "#/components/responses/Error" }
  /api/games/{id}/suggestion:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    get:
      summary: Two Feint markings for the caller, drawn afresh
      security: [{ seat: [] }, { player: [] }]
      responses:
        "200":
          description: The markings
          content:
            application/json:
              schema:
                required: [suggested, random]
                properties:
                  suggested: { $ref: "#/components/schemas/Strings" }
                  random: { $ref: "#/components/schemas/Strings" }
        4XX: { $ref: "#/components/responses/Error" }
  /api/games/{id}/marks:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    post:
      summary: Make a Feint marking, which is final
      security: [{ seat: [] }, { player: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              required: [squares]
              properties:
                squares: { $ref: "#/components/schemas/Strings" }
      responses:
        "200": { $ref: "#/components/responses/Snapshot" }
        4XX: { $ref: "#/components/responses/Error" }
  /api/games/{id}/moves:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    post:
      summary: Make a move
      security: [{ seat: [] }, { player: [] }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/MoveRequest" } } }
      responses:
        "200": { $ref: "#/components/responses/Snapshot" }
        4XX: { $ref: "#/components/responses/Error" }
  /api/games/{id}/check:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    post:
      summary: Ask whether a move is legal, without making it
      security: [{ seat: [] }, { player: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              required: [move]
              properties:
                move: { type: string }
      responses:
        "200":
          description: The move in coordinates, or why it is not legal
          content: { application/json: { schema: { $ref: "#/components/schemas/Verdict" } } }
        4XX: { $ref: "#/components/responses/Error" }
  /api/games/{id}/resign:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    post:
      summary: Resign
      security: [{ seat: [] }, { player: [] }]
      responses:
        "200": { $ref: "#/components/responses/Snapshot" }
        4XX: { $ref: "#/components/responses/Error" }
  /api/games/{id}/abort:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    post:
      summary: End the game undecided, before both sides have moved; it reveals nothing
      security: [{ seat: [] }, { player: [] }]
      responses:
        "200": { $ref: "#/components/responses/Snapshot" }
        4XX: { $ref: "#/components/responses/Error" }
  /api/games/{id}/claim-result:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    post:
      summary: Win a game whose other player has left, or call it a draw, once `claimIn` is 0
      security: [{ seat: [] }, { player: [] }]
      requestBody:
        required: true
        content: { application/json: { schema: { properties: { draw: { type: boolean } } } } }
      responses:
        "200": { $ref: "#/components/responses/Snapshot" }
        4XX: { $ref: "#/components/responses/Error" }
  /api/games/{id}/draw:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    post:
      summary: A draw by agreement; Feeble has none
      security: [{ seat: [] }, { player: [] }]
      requestBody: { $ref: "#/components/requestBodies/Agree" }
      responses:
        "200": { $ref: "#/components/responses/Snapshot" }
        4XX: { $ref: "#/components/responses/Error" }
  /api/games/{id}/takeback:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    post:
      summary: Take back the asker's last move and any reply, but never across a Feint reveal
      security: [{ seat: [] }, { player: [] }]
      requestBody: { $ref: "#/components/requestBodies/Agree" }
      responses:
        "200": { $ref: "#/components/responses/Snapshot" }
        4XX: { $ref: "#/components/responses/Error" }
  /api/games/{id}/rematch:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    post:
      summary: A new game with the same terms and tokens, and the colours swapped; its id comes in `rematch`
      security: [{ seat: [] }, { player: [] }]
      requestBody: { $ref: "#/components/requestBodies/Agree" }
      responses:
        "200": { $ref: "#/components/responses/Snapshot" }
        4XX: { $ref: "#/components/responses/Error" }
  /api/games/{id}/transfer:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    post:
      summary: Get a code that moves the seat to another device; it replaces any earlier code
      security: [{ seat: [] }, { player: [] }]
      responses:
        "200":
          description: The code
          content:
            application/json:
              schema:
                required: [code]
                properties:
                  code: { type: string }
        4XX: { $ref: "#/components/responses/Error" }
  /api/games/{id}/claim:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    post:
      summary: Use such a code, once; the old token stops working
      description: A caller whose token or key holds the other seat gets 409, and the code stays good.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              required: [code]
              properties:
                code: { type: string }
                token: { $ref: "#/components/schemas/OwnToken" }
      responses:
        "200": { $ref: "#/components/responses/Seat" }
        4XX: { $ref: "#/components/responses/Error" }
  /api/games/{id}/invitation:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    post:
      summary: A new invitation to a game that is waiting, in place of the old one
      security: [{ seat: [] }, { player: [] }]
      responses:
        "200":
          description: The invitation
          content:
            application/json:
              schema:
                required: [invite]
                properties:
                  invite: { type: string }
        4XX: { $ref: "#/components/responses/Error" }
  /api/games/{id}/decline:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    post:
      summary: Turn down a challenge by name, which aborts the game
      security: [{ player: [] }]
      responses:
        "200": { $ref: "#/components/responses/Snapshot" }
        4XX: { $ref: "#/components/responses/Error" }
  /api/games/{id}/chat:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    get:
      summary: The two players' messages, without the opponent's if they are muted
      security: [{ seat: [] }, { player: [] }]
      responses:
        "200":
          description: The earliest first
          content: { application/json: { schema: { $ref: "#/components/schemas/Chat" } } }
        4XX: { $ref: "#/components/responses/Error" }
    post:
      summary: Say something to the opponent
      security: [{ seat: [] }, { player: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              required: [text]
              properties:
                text: { type: string, description: Up to 300 characters }
                nonce: { type: string, description: A second message with the same one is dropped }
      responses:
        "201":
          description: It is stored
          content:
            application/json:
              schema:
                required: [id]
                properties:
                  id: { type: string }
        4XX: { $ref: "#/components/responses/Error" }
  /api/games/{id}/mute:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    post:
      summary: Hide or show the opponent's messages; they are not told
      security: [{ seat: [] }, { player: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              required: [muted]
              properties:
                muted: { type: boolean }
      responses:
        "200":
          description: As it now is
          content:
            application/json:
              schema:
                required: [muted]
                properties:
                  muted: { type: boolean }
        4XX: { $ref: "#/components/responses/Error" }
  /api/notices:
    get:
      summary: A WebSocket that says when a player's games, or an event, have changed
      description: |
        Send `{"key"}`, `{"event"}` or both. A `Notice` comes at once for each, and then after each change,
        at most twice a second. It holds nothing else: ask the routes for what is new.
      responses:
        "101":
          description: Switching to the WebSocket protocol
        4XX: { $ref: "#/components/responses/Error" }
  /api/players:
    get:
      summary: Up to 10 players whose names begin this way
      parameters:
        - { name: name, in: query, schema: { type: string } }
      responses:
        "200":
          description: In order of name
          content:
            application/json:
              schema:
                required: [players]
                properties:
                  players: { type: array, items: { $ref: "#/components/schemas/Name" } }
        4XX: { $ref: "#/components/responses/Error" }
    post:
      summary: Take a name; one that is taken, in any letter case, gets 409
      requestBody:
        required: true
        content:
          application/json:
            schema:
              required: [name]
              properties:
                name: { type: string, description: 1 to 30 characters }
                bot: { type: boolean, description: It is marked as a program for good }
                key: { $ref: "#/components/schemas/OwnToken" }
      responses:
        "201": { $ref: "#/components/responses/Account" }
        4XX: { $ref: "#/components/responses/Error" }
  /api/players/{id}:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    get:
      summary: A player and their ratings
      responses:
        "200": { $ref: "#/components/responses/Player" }
        4XX: { $ref: "#/components/responses/Error" }
  /api/players/{id}/games:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    get:
      summary: 30 of a player's decided games; unlisted ones need that player's key
      parameters:
        - { $ref: "#/components/parameters/PlayedVariant" }
        - { $ref: "#/components/parameters/PlayedColor" }
        - { $ref: "#/components/parameters/PlayedResult" }
        - { $ref: "#/components/parameters/PlayedRated" }
        - { $ref: "#/components/parameters/PlayedOpponent" }
        - { $ref: "#/components/parameters/PlayedBefore" }
      responses:
        "200":
          description: The latest made first
          content:
            application/json:
              schema:
                required: [games, more]
                properties:
                  games: { $ref: "#/components/schemas/Summaries" }
                  more: { type: boolean }
        4XX: { $ref: "#/components/responses/Error" }
  /api/players/{id}/pgn:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    get:
      summary: All such games, up to 32 MB
      parameters:
        - { $ref: "#/components/parameters/PlayedVariant" }
        - { $ref: "#/components/parameters/PlayedColor" }
        - { $ref: "#/components/parameters/PlayedResult" }
        - { $ref: "#/components/parameters/PlayedRated" }
        - { $ref: "#/components/parameters/PlayedOpponent" }
        - { $ref: "#/components/parameters/PlayedBefore" }
      responses:
        "200":
          description: The latest made first
          content: { application/x-chess-pgn: { schema: { type: string } } }
        4XX: { $ref: "#/components/responses/Error" }
  /api/players/{id}/ratings:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    get:
      summary: A player's rating after each of their last 1,000 rated games
      parameters:
        - { name: variant, in: query, required: true, schema: { $ref: "#/components/schemas/Variant" } }
      responses:
        "200":
          description: The earliest first
          content:
            application/json:
              schema:
                required: [points]
                properties:
                  points: { type: array, items: { $ref: "#/components/schemas/RatingPoint" } }
        4XX: { $ref: "#/components/responses/Error" }
  /api/ranking:
    get:
      summary: The 200 highest ratings, with provisional ones last
      parameters:
        - { name: variant, in: query, required: true, schema: { $ref: "#/components/schemas/Variant" } }
      responses:
        "200":
          description: Best first
          content:
            application/json:
              schema:
                required: [players]
                properties:
                  players: { type: array, items: { allOf: [{ $ref: "#/components/schemas/Name" }, { $ref: "#/components/schemas/Rating" }] } }
        4XX: { $ref: "#/components/responses/Error" }
  /api/me:
    get:
      summary: The player whose key this is
      security: [{ player: [] }]
      responses:
        "200": { $ref: "#/components/responses/Player" }
        4XX: { $ref: "#/components/responses/Error" }
  /api/me/games:
    get:
      summary: The player's latest 200 unfinished games, and up to 200 challenges, shared among their senders
      security: [{ player: [] }]
      responses:
        "200":
          description: Games that wait for this player come first
          content:
            application/json:
              schema:
                required: [games, challenges]
                properties:
                  games: { $ref: "#/components/schemas/Summaries" }
                  challenges: { $ref: "#/components/schemas/Summaries" }
        4XX: { $ref: "#/components/responses/Error" }
  /api/me/name:
    post:
      summary: Change name, in past games too
      security: [{ player: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              required: [name]
              properties:
                name: { type: string }
      responses:
        "200": { $ref: "#/components/responses/Player" }
        4XX: { $ref: "#/components/responses/Error" }
  /api/me/key:
    post:
      summary: Replace the key; the old one, and the seat tokens of this player's games, stop working
      security: [{ player: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              properties:
                key: { $ref: "#/components/schemas/OwnToken" }
      responses:
        "200": { $ref: "#/components/responses/Account" }
        4XX: { $ref: "#/components/responses/Error" }
  /api/me/seats:
    post:
      summary: Make up to 50 seats this player's; one that cannot be is left out
      security: [{ player: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              required: [seats]
              properties:
                seats: { type: array, items: { $ref: "#/components/schemas/HeldSeat" } }
      responses:
        "200":
          description: The games that are now theirs
          content:
            application/json:
              schema:
                required: [adopted]
                properties:
                  adopted: { $ref: "#/components/schemas/Strings" }
        4XX: { $ref: "#/components/responses/Error" }
  /api/me/delete:
    post:
      summary: Delete the player and their messages; unfinished games end, and all stay with no name
      security: [{ player: [] }]
      responses:
        "200":
          description: It is done
          content:
            application/json:
              schema:
                required: [deleted]
                properties:
                  deleted: { type: string }
        4XX: { $ref: "#/components/responses/Error" }
  /api/events:
    get:
      summary: The latest 50 listed events, and those of the player whose key is sent
      responses:
        "200":
          description: The latest first
          content:
            application/json:
              schema:
                required: [events, own]
                properties:
                  events: { type: array, items: { $ref: "#/components/schemas/EventTerms" } }
                  own: { type: array, items: { $ref: "#/components/schemas/EventTerms" } }
        4XX: { $ref: "#/components/responses/Error" }
    post:
      summary: Make an event; a key that is sent also serves as the organiser's token
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/NewEvent" } } }
      responses:
        "201":
          description: The organiser's bearer token
          content:
            application/json:
              schema:
                required: [id, token]
                properties:
                  id: { type: string }
                  token: { type: string }
        4XX: { $ref: "#/components/responses/Error" }
  /api/events/{id}:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    get:
      summary: Standings and pairings
      responses:
        "200": { $ref: "#/components/responses/Event" }
        4XX: { $ref: "#/components/responses/Error" }
  /api/events/{id}/pgn:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    get:
      summary: Every game as a spectator sees it; one from a real board has only its tags
      responses:
        "200":
          description: By round and board
          content: { application/x-chess-pgn: { schema: { type: string } } }
        4XX: { $ref: "#/components/responses/Error" }
  /api/events/{id}/csv:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    get:
      summary: The standings, with a column for each round
      responses:
        "200":
          description: UTF-8, with a byte-order mark
          content: { text/csv: { schema: { type: string } } }
        4XX: { $ref: "#/components/responses/Error" }
  /api/events/{id}/entrants:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    post:
      summary: Enter a guest by name, as the organiser; or enter or come back, with a player's key and no name
      security: [{ organiser: [] }, { player: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              properties:
                name: { type: string, description: 1 to 60 characters }
      responses:
        "201":
          description: The entrant's id
          content:
            application/json:
              schema:
                required: [id]
                properties:
                  id: { type: integer }
        4XX: { $ref: "#/components/responses/Error" }
  /api/events/{id}/entrants/{entrant}:
    parameters:
      - { $ref: "#/components/parameters/Id" }
      - { name: entrant, in: path, required: true, schema: { type: integer } }
    post:
      summary: Withdraw or come back, as that player or the organiser; or correct a guest's name, as the organiser
      security: [{ organiser: [] }, { player: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              description: One of these
              properties:
                withdrawn: { type: boolean }
                name: { type: string }
      responses:
        "200": { $ref: "#/components/responses/Event" }
        4XX: { $ref: "#/components/responses/Error" }
  /api/events/{id}/rounds:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    post:
      summary: Pair the next round and open its games; 409 if results are missing or no legal pairing is left
      security: [{ organiser: [] }, { player: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              properties:
                round: { type: integer, description: "If this one has been paired already, nothing is done without `pairs`" }
                pairs:
                  type: array
                  items: { $ref: "#/components/schemas/Pair" }
                  description: |
                    Pairs it by hand, in order of board. If `round` is the latest, its boards are
                    replaced: those that differ may have no move and no result.
      responses:
        "200": { $ref: "#/components/responses/Event" }
        4XX: { $ref: "#/components/responses/Error" }
  /api/events/{id}/take-back:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    post:
      summary: Take back the latest round and abort its games; 409 once any board has a move or a result
      security: [{ organiser: [] }, { player: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              required: [round]
              properties:
                round: { type: integer, description: "If there is no such round, nothing is done" }
      responses:
        "200": { $ref: "#/components/responses/Event" }
        4XX: { $ref: "#/components/responses/Error" }
  /api/events/{id}/link:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    get:
      summary: Check that a token or a key is the organiser's
      security: [{ organiser: [] }, { player: [] }]
      responses:
        "200":
          description: It is
          content: { application/json: { schema: { type: object } } }
        4XX: { $ref: "#/components/responses/Error" }
    post:
      summary: Replace the organiser's token
      security: [{ organiser: [] }, { player: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { properties: { token: { $ref: "#/components/schemas/OwnToken" } } }
      responses:
        "200":
          description: The new one
          content:
            application/json:
              schema: { required: [token], properties: { token: { type: string } } }
        4XX: { $ref: "#/components/responses/Error" }
  /api/events/{id}/results:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    post:
      summary: Enter or correct a result; a game that is still going is aborted, unless it is rated and both sides have moved
      security: [{ organiser: [] }, { player: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              required: [round, board, result]
              properties:
                round: { type: integer, minimum: 1 }
                board: { type: integer, minimum: 1 }
                result: { enum: [1-0, 0-1, 1/2-1/2, "+-", "-+", "--", "*"], description: "`*` clears it" }
      responses:
        "200": { $ref: "#/components/responses/Event" }
        4XX: { $ref: "#/components/responses/Error" }
  /api/events/{id}/finish:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    post:
      summary: End the event after the round in hand
      security: [{ organiser: [] }, { player: [] }]
      responses:
        "200": { $ref: "#/components/responses/Event" }
        4XX: { $ref: "#/components/responses/Error" }

components:
  securitySchemes:
    seat: { type: http, scheme: bearer }
    organiser: { type: http, scheme: bearer }
    player: { type: apiKey, in: header, name: X-Player-Key }
  parameters:
    Id: { name: id, in: path, required: true, schema: { type: string } }
    PlayedVariant: { name: variant, in: query, schema: { $ref: "#/components/schemas/Variant" } }
    PlayedColor: { name: color, in: query, schema: { $ref: "#/components/schemas/Color" } }
    PlayedResult: { name: result, in: query, schema: { enum: [win, loss, draw] } }
    PlayedRated: { name: rated, in: query, schema: { type: boolean } }
    PlayedOpponent: { name: opponent, in: query, description: A name, schema: { type: string } }
    PlayedBefore: { name: before, in: query, description: The id of a later game, schema: { type: string } }
  requestBodies:
    Agree:
      required: true
      description: True offers or accepts, and false declines or withdraws. The computer answers at once.
      content:
        application/json:
          schema: { required: [agree], properties: { agree: { type: boolean } } }
  responses:
    Error:
      description: The cause
      headers:
        Retry-After:
          description: With 429 and 503, the seconds to wait
          schema: { type: integer }
      content: { application/json: { schema: { $ref: "#/components/schemas/Error" } } }
    Position:
      description: A position
      content: { application/json: { schema: { $ref: "#/components/schemas/Position" } } }
    Snapshot:
      description: The caller's view
      content: { application/json: { schema: { $ref: "#/components/schemas/Snapshot" } } }
    Player:
      description: The player
      content: { application/json: { schema: { $ref: "#/components/schemas/Player" } } }
    Account:
      description: The player, with the key, which is never shown again
      content: { application/json: { schema: { $ref: "#/components/schemas/Account" } } }
    Event:
      description: The event
      content: { application/json: { schema: { $ref: "#/components/schemas/Event" } } }
    Seat:
      description: The seat
      content: { application/json: { schema: { $ref: "#/components/schemas/Seat" } } }
  schemas:
    Strings: { type: array, items: { type: string } }
    Variant: { enum: [feint, feeble, chess, losalamos] }
    Color: { enum: [white, black] }
    ColorOrNull: { enum: [white, black, null] }
    PieceType: { enum: [pawn, knight, bishop, rook, queen, king] }
    Facing: { enum: ["n", ne, e, se, s, sw, w, nw] }
    CastlingRights: { type: array, items: { enum: [K, Q, k, q] }, description: As FEN writes them }
    MoveKind:
      enum: [quiet, capture, failed, castle, turn, "null"]
      description: "`failed` is a Feint attempt by an unmarked piece"
    Result: { enum: ["*", 1-0, 0-1, 1/2-1/2] }
    Reason:
      enum: [null, checkmate, stalemate, throne, no-progress, repetition, insufficient-material,
        resignation, timeout, agreement, aborted, forfeit]
    Offer: { enum: [draw, takeback, rematch] }
    Opponent:
      enum: [friend, computer, anyone, local]
      description: "`anyone` is a challenge in the lobby, and `local` is two players at one device"
    Viewer: { enum: [white, black, spectator, referee] }
    OwnToken:
      type: string
      pattern: ^[A-Za-z0-9_-]{32,64}$
      description: |
        Made at random by the client, to become the seat's token. The same request again then gets
        the same answer, so one that was lost can be retried.
    NumberByColor:
      type: object
      required: [white, black]
      properties:
        white: { type: number }
        black: { type: number }
    FlagByColor:
      type: object
      required: [white, black]
      properties:
        white: { type: boolean }
        black: { type: boolean }
    SquareByColor:
      type: object
      required: [white, black]
      properties:
        white: { type: string }
        black: { type: string }
    RefusalCode:
      description: The kind of refusal. A code keeps its meaning, and more may be added.
      enum:
        [already-entered, already-unmarked, ambiguous-move, awaiting-marks, awaiting-opponent, bad-clock,
         bad-fen, bad-field, bad-header, bad-http, bad-json, bad-pairing, bad-pgn, bad-promotion, bad-query,
         bad-result, bad-square, bad-suffix, bad-tag, broken-quota, bye-has-no-result, cannot-be-rated,
         cannot-claim, cannot-clear-result, cannot-store, challenge-closed, chat-full, chat-too-fast,
         compressed-file, conflicting-terms, cross-site, entrant-withdrawn, entries-closed, event-full,
         event-over, export-too-large, game-not-over, game-over, game-too-long, illegal-move, key-in-use,
         king-marked, link-used, marks-revealed, missing-field, name-needed, name-reserved, name-taken,
         nested-too-deeply, no-chat, no-draws, no-facings, no-marks, no-pairing-left, no-piece-to-mark,
         no-players-here, no-seat, no-such-board, no-such-entrant, no-such-event, no-such-game,
         no-such-message, no-such-player, no-such-ply, no-such-round, no-such-route, nobody-joined,
         not-a-move, not-a-square, not-being-played, not-in-an-event, not-pgn, not-the-organiser, not-utf8,
         not-when-rated, not-your-challenge, not-your-name, not-your-turn, nothing-to-mark,
         nothing-to-take-back, offer-declined, other-seat, out-of-range, own-challenge, player-deleted,
         promotion-needed, rate-limited, rematch-begun, repeated-pairing, request-timed-out,
         request-too-large, results-awaited, round-begun, seat-taken, secret-in-start, server-busy,
         server-fault, shutting-down, square-marked-twice, start-is-over, status-unknown, stopped,
         suffix-needed, suffix-not-allowed, target-not-opened, text-empty, text-too-long, token-in-use,
         token-needed, too-few-entrants, too-few-marked-pawns, too-late-to-abort, too-late-to-mark,
         too-many-connections, too-many-events, too-many-games, too-many-items, too-many-players,
         too-many-tags, too-soon-to-claim, too-soon-to-draw, unknown-encoding, unknown-key, unknown-token,
         unknown-variant, unknown-viewer, websocket-only, wrong-encoding, wrong-invitation, wrong-method,
         wrong-number-of-marks, wrong-ply, wrong-round, wrong-suffix]
    RefusalFields:
      description: The sentence, its code, and those of the values that the sentence holds
      type: object
      properties:
        error: { type: string, minLength: 1, description: For people. Its wording may change. }
        code: { $ref: "#/components/schemas/RefusalCode" }
        detail: { type: string, description: "Which way it happened, where a code has several, such as `pinned`. More may be added." }
        reasons:
          type: array
          items: { $ref: "#/components/schemas/RefusalFields" }
          description: For a move that several pieces could mean, why each cannot make it
        allowed: { type: string }
        awaited: { type: number }
        board: { type: number }
        bodyKilobytes: { type: number }
        byte: { type: number }
        cause: { type: string, description: "Where the sentence first says where the fault lies, the fault alone" }
        checked: { type: string }
        choices: { type: string }
        encoding: { type: string }
        endedBy: { $ref: "#/components/schemas/Reason" }
        example: { type: string }
        expected: { type: string }
        facing: { type: string }
        fenField: { type: number }
        field: { type: string, description: "Of the body" }
        file: { type: string }
        files: { type: number }
        format: { type: string }
        game: { type: number }
        given: { type: number }
        headerKilobytes: { type: number }
        held: { type: string }
        king: { type: string }
        lastWord: { type: string }
        least: { type: number }
        letter: { type: string }
        line: { type: number, description: "Of a PGN file" }
        marks: { type: number }
        megabytes: { type: number }
        most: { type: number, description: "A limit" }
        move: { type: string }
        moveNumber: { type: number }
        name: { type: string }
        named: { type: string }
        needed: { type: number }
        noun: { type: string }
        offer: { type: string }
        origins: { type: string }
        other: { type: string, description: A second piece }
        otherSquare: { type: string }
        outcome: { type: string }
        owner: { type: string }
        pawns: { type: number }
        period: { type: number }
        piece: { type: string, description: "Such as `knight`" }
        pieces: { type: number }
        plies: { type: number }
        ply: { type: number }
        rank: { type: number }
        ranks: { type: number }
        readAs: { type: string }
        reason: { type: string }
        remark: { type: string }
        result: { $ref: "#/components/schemas/Result" }
        rook: { type: string }
        round: { type: number }
        seat: { type: string }
        seconds: { type: number, description: "To wait" }
        side: { type: string, description: "`white` or `black`, as are `turn`, `owner`, `checked`, `seat` and `held`" }
        square: { type: string }
        status: { type: string }
        studyMegabytes: { type: number }
        tag: { type: string }
        text: { type: string, description: "What was sent, cut short" }
        title: { type: string }
        to: { type: string }
        turn: { type: string }
        what: { type: string }
    Error:
      type: object
      allOf: [{ $ref: "#/components/schemas/RefusalFields" }]
      required: [error, code]
      properties:
        error: { type: string }
        code: { $ref: "#/components/schemas/RefusalCode" }
        unseated:
          const: true
          description: "On a WebSocket: the token holds no seat, and it goes on as a spectator"
    PublicRecord:
      type: object
      required: [variant]
      properties:
        variant: { $ref: "#/components/schemas/Variant" }
        fen: { type: string, description: "Empty or missing for the usual start. It may hold no secret mark." }
        shuffle: { type: boolean, description: "In place of `fen`: draw the facings" }
        moves:
          type: array
          description: Each with the statuses that their owners opened for it. Only the last may await its target's.
          items:
            type: object
            required: [move]
            properties:
              move: { type: string }
              attackerMarked: { type: boolean }
              targetMarked: { type: boolean }
        marks:
          type: object
          description: The first squares of the marked pieces of a side that has opened them all
          properties:
            white: { $ref: "#/components/schemas/Strings" }
            black: { $ref: "#/components/schemas/Strings" }
    PublicChoice:
      allOf:
        - { $ref: "#/components/schemas/NamedMove" }
        - type: object
          required: [piece]
          properties:
            piece: { type: string, description: The mover's id }
            attackerMarked:
              type: boolean
              description: For an attempt by a piece that is not revealed, the status with which it is legal
    PublicPosition:
      allOf:
        - { $ref: "#/components/schemas/Position" }
        - type: object
          required: [startFen, choices, winsOnTime]
          properties:
            startFen: { type: string, description: With the marks that have been opened }
            awaited: { type: string, description: "The id of the last attempt's target, until it is opened" }
            choices:
              type: array
              items: { $ref: "#/components/schemas/PublicChoice" }
              description: With no suffixes. There are none while a target is awaited.
            winsOnTime:
              $ref: "#/components/schemas/FlagByColor"
              description: Whether each side would win, and not draw, if the other's time ran out now
    Ruling:
      type: object
      required: [objection, breaksQuota, position]
      properties:
        objection: { type: [string, "null"] }
        refusal: { $ref: "#/components/schemas/Error", description: With an objection }
        breaksQuota: { type: boolean, description: The objection is that no allowed marking has these statuses }
        position: { oneOf: [{ $ref: "#/components/schemas/PublicPosition" }, { type: "null" }] }
    Verdict:
      type: object
      required: [move, objection]
      properties:
        move: { type: [string, "null"] }
        objection: { type: [string, "null"] }
        refusal: { $ref: "#/components/schemas/Error", description: With an objection }
    Quota:
      type: object
      required: [marks, pawns]
      properties:
        marks: { type: integer, description: "For each side, besides the king" }
        pawns: { type: integer, description: At least this many of them are pawns }
    VariantTraits:
      type: object
      required: [id, title, size, startFen, pieceTypes, promotions, hasMarks, hasFacings, hasDraws, hasCastling, hasEnPassant, noProgressLimit, quota, thrones, mostTurnsInARow, usualMarks]
      properties:
        id: { $ref: "#/components/schemas/Variant" }
        title: { type: string }
        size: { type: integer, description: Squares along a side }
        startFen: { type: string }
        pieceTypes: { type: array, items: { $ref: "#/components/schemas/PieceType" } }
        promotions: { type: array, items: { $ref: "#/components/schemas/PieceType" } }
        hasMarks: { type: boolean }
        hasFacings: { type: boolean }
        hasDraws: { type: boolean }
        hasCastling: { type: boolean }
        hasEnPassant: { type: boolean, description: And the pawn's double step }
        noProgressLimit: { type: integer, description: In plies }
        quota: { oneOf: [{ $ref: "#/components/schemas/Quota" }, { type: "null" }] }
        thrones: { oneOf: [{ $ref: "#/components/schemas/SquareByColor" }, { type: "null" }] }
        mostTurnsInARow: { type: [integer, "null"] }
        usualMarks:
          type: [object, "null"]
          additionalProperties: { type: number }
          description: "By square of the initial array, how often strong players mark the piece"
    Placement:
      type: object
      required: [square, color, type]
      properties:
        square: { type: string }
        color: { $ref: "#/components/schemas/Color" }
        type: { $ref: "#/components/schemas/PieceType" }
        facing: { $ref: "#/components/schemas/Facing" }
    Piece:
      allOf:
        - { $ref: "#/components/schemas/Placement" }
        - type: object
          required: [id, attacks]
          properties:
            id: { type: string, description: "Its first square, which names it for the whole game" }
            attacks: { $ref: "#/components/schemas/Strings" }
            turns:
              type: object
              additionalProperties: { $ref: "#/components/schemas/Strings" }
              description: "By facing, what it would attack after each turn, legal now or not"
            marked: { type: boolean, description: Only if the caller knows }
            revealed: { type: boolean }
            odds: { type: number, description: Only if the caller does not know; 0 or 1 is deduced }
    LostPiece:
      type: object
      required: [id, color, type]
      properties:
        id: { type: string }
        color: { $ref: "#/components/schemas/Color" }
        type: { $ref: "#/components/schemas/PieceType", description: As it left the board }
        marked: { type: boolean, description: In Feint Chess }
    Attempt:
      type: object
      required: [target, attackerMarked]
      properties:
        target: { type: string, description: The target's square }
        attackerMarked: { type: boolean }
        targetMarked: { type: boolean, description: Missing only while a public record awaits it }
    LastMove:
      type: object
      required: [from, to, kind]
      properties:
        from: { type: string }
        to: { type: string, description: The same as `from` for a turn }
        kind: { $ref: "#/components/schemas/MoveKind" }
        piece: { $ref: "#/components/schemas/PieceType", description: Absent for a null move }
        target: { $ref: "#/components/schemas/PieceType", description: What was captured or attempted }
        promotion: { $ref: "#/components/schemas/PieceType" }
        attempt: { $ref: "#/components/schemas/Attempt" }
    Accounted:
      description: "How many of a side's pieces besides the king, on the board or off, the caller knows to be so"
      type: object
      required: [marked, markedPawns, unmarked]
      properties:
        marked: { type: integer }
        markedPawns: { type: integer }
        unmarked: { type: integer }
    AccountedByColor:
      type: object
      required: [white, black]
      properties:
        white: { $ref: "#/components/schemas/Accounted" }
        black: { $ref: "#/components/schemas/Accounted" }
    PositionState:
      description: "The part of a position that any move may change, besides its pieces"
      type: object
      required: [fen, turn, check, legal, result, reason, moveNumber, quietPlies, castling, lastMove, kinds]
      properties:
        fen: { type: string }
        turn: { $ref: "#/components/schemas/Color" }
        check: { type: boolean }
        legal: { $ref: "#/components/schemas/Strings" }
        result: { $ref: "#/components/schemas/Result" }
        reason: { $ref: "#/components/schemas/Reason" }
        odds: { type: object, additionalProperties: { type: number } }
        moveNumber: { type: integer }
        quietPlies: { type: integer }
        castling: { $ref: "#/components/schemas/CastlingRights" }
        lastMove: { oneOf: [{ $ref: "#/components/schemas/LastMove" }, { type: "null" }] }
        kinds:
          type: object
          additionalProperties: { $ref: "#/components/schemas/MoveKind" }
          description: For the legal moves that are not quiet
        turnsLeft: { $ref: "#/components/schemas/NumberByColor", description: With facings }
        noProgressWinner: { $ref: "#/components/schemas/Color", description: With facings }
        sacrifices:
          $ref: "#/components/schemas/Strings"
          description: "With marks: the legal moves that are attempts by an unmarked piece"
        accounted: { $ref: "#/components/schemas/AccountedByColor", description: With marks }
        shown:
          $ref: "#/components/schemas/AccountedByColor"
          description: "With marks: only what attempts have revealed to everyone"
        material:
          $ref: "#/components/schemas/NumberByColor"
          description: "Without marks: what is on the board, in pawns"
    Position:
      description: "The view that docs/notation.md describes, and what a board needs to draw it"
      allOf:
        - { $ref: "#/components/schemas/PositionState" }
        - type: object
          required: [variant, history, ending, size, pieces, lost, noProgressLimit]
          properties:
            variant: { $ref: "#/components/schemas/Variant" }
            history: { $ref: "#/components/schemas/Strings" }
            ending: { type: [string, "null"], description: The result and its reason in words }
            size: { type: integer }
            pieces: { type: array, items: { $ref: "#/components/schemas/Piece" } }
            lost:
              type: array
              items: { $ref: "#/components/schemas/LostPiece" }
              description: In the order in which they left the board
            noProgressLimit: { type: integer }
            thrones: { $ref: "#/components/schemas/SquareByColor" }
            hasQuota: { type: boolean, description: With marks }
    TimeControl:
      description: In seconds. The clocks run once both sides have moved; until then see `abortIn`.
      type: object
      required: [initial]
      properties:
        initial: { type: number, minimum: 1, maximum: 2592000 }
        increment: { type: number, minimum: 0, maximum: 2592000, default: 0 }
        days: { type: integer, readOnly: true, description: "By correspondence: `initial` is given for every move" }
    NewClock:
      oneOf:
        - { $ref: "#/components/schemas/TimeControl" }
        - { type: object, required: [days], properties: { days: { enum: [1, 3, 7, 14] } } }
        - { type: "null" }
    NewGame:
      type: object
      required: [variant]
      properties:
        variant: { $ref: "#/components/schemas/Variant" }
        color: { enum: [white, black, random], default: random }
        opponent: { $ref: "#/components/schemas/Opponent", default: friend }
        level: { type: integer, minimum: 1, maximum: 8, default: 4 }
        clock: { $ref: "#/components/schemas/NewClock" }
        rated: { type: boolean, description: "It needs two players with names, a clock and the usual start, whose facings may be any that mirror" }
        unlisted: { type: boolean, description: It is kept out of the lobby and the players' public histories }
        challenge: { type: string, description: The name of the only player who may join }
        fen: { type: string, description: In Feint Chess it may not hold m or u }
        shuffle: { type: boolean, description: "In place of `fen`, in Feeble Los Alamos Chess: facings drawn at random" }
        token: { $ref: "#/components/schemas/OwnToken" }
    Seat:
      type: object
      required: [token, color]
      properties:
        token: { type: string }
        color: { $ref: "#/components/schemas/Color" }
    CreatedGame:
      allOf:
        - { $ref: "#/components/schemas/Seat" }
        - type: object
          required: [id, invite]
          properties:
            id: { type: string }
            invite: { type: [string, "null"], description: For `friend` and `anyone` }
            otherToken: { type: string, description: "The other seat's, for `local`" }
    Terms:
      type: object
      required: [id, variant, phase, opponent, host, level, timeControl, setUp, shuffled, created, rematch, rematchOf,
        rated, unlisted, event, players, challenged, needsMarks, absent]
      properties:
        id: { type: string }
        variant: { $ref: "#/components/schemas/Variant" }
        phase: { enum: [waiting, marking, playing, over] }
        opponent: { $ref: "#/components/schemas/Opponent" }
        host: { $ref: "#/components/schemas/Color", description: The side of whoever made the game }
        level: { type: [integer, "null"] }
        timeControl: { oneOf: [{ $ref: "#/components/schemas/TimeControl" }, { type: "null" }] }
        setUp: { type: boolean, description: It starts from a FEN or from shuffled facings }
        shuffled: { type: boolean }
        created: { type: integer, description: Milliseconds since 1970 }
        rematch: { type: [string, "null"], description: The game after }
        rematchOf:
          type: [string, "null"]
          description: "The game before, which has the same tokens with the colours swapped"
        rated: { type: boolean }
        unlisted: { type: boolean }
        event:
          type: [object, "null"]
          required: [id, round, board]
          properties: { id: { type: string }, round: { type: integer }, board: { type: integer } }
        players:
          type: object
          required: [white, black]
          properties:
            white: { $ref: "#/components/schemas/Nameplate" }
            black: { $ref: "#/components/schemas/Nameplate" }
        challenged: { $ref: "#/components/schemas/Nameplate" }
        needsMarks: { $ref: "#/components/schemas/FlagByColor" }
        absent:
          $ref: "#/components/schemas/FlagByColor"
          description: "Who ended it by never coming or by leaving. In an event they forfeit, though a game that never got going is `aborted`."
    PublicBoard:
      type: object
      required: [size, pieces]
      properties:
        size: { type: integer }
        pieces: { type: array, items: { $ref: "#/components/schemas/Placement" } }
    Summary:
      allOf:
        - { $ref: "#/components/schemas/Terms" }
        - type: object
          required: [plies, turn, result, reason, updated, board]
          properties:
            plies: { type: integer }
            turn: { $ref: "#/components/schemas/Color" }
            result: { $ref: "#/components/schemas/Result" }
            reason: { $ref: "#/components/schemas/Reason" }
            updated: { type: integer, description: Milliseconds since 1970 }
            board: { $ref: "#/components/schemas/PublicBoard" }
    Summaries: { type: array, items: { $ref: "#/components/schemas/Summary" } }
    Clock:
      description: Milliseconds left when this was sent
      allOf:
        - { $ref: "#/components/schemas/NumberByColor" }
        - type: object
          required: [running]
          properties:
            running: { $ref: "#/components/schemas/ColorOrNull" }
    Permissions:
      description: What the caller may do now
      type: object
      required: [abort, draw, takeback, rematch]
      properties:
        abort: { type: boolean }
        draw: { type: boolean }
        takeback: { type: boolean }
        rematch: { type: boolean }
    Offers:
      description: Who has made each offer
      type: object
      required: [draw, takeback, rematch]
      properties:
        draw: { $ref: "#/components/schemas/ColorOrNull" }
        takeback: { $ref: "#/components/schemas/ColorOrNull" }
        rematch: { $ref: "#/components/schemas/ColorOrNull" }
    Declined:
      description: "The last offer that its receiver turned down, until the next move or offer"
      type: object
      required: [offer, by]
      properties:
        offer: { $ref: "#/components/schemas/Offer" }
        by: { $ref: "#/components/schemas/Color" }
    TableState:
      description: The part of a game that any change may touch
      type: object
      required: [version, clock, abortIn, claimIn, can, offers, declined]
      properties:
        version: { type: integer, description: Rises with every change to the game }
        clock: { oneOf: [{ $ref: "#/components/schemas/Clock" }, { type: "null" }] }
        abortIn:
          type: [integer, "null"]
          description: "In a timed game, milliseconds left for a marking or a first move; then it is aborted"
        claimIn:
          type: [integer, "null"]
          description: "While the caller's opponent has left and is to move, milliseconds until the game can be claimed"
        can: { $ref: "#/components/schemas/Permissions" }
        offers: { $ref: "#/components/schemas/Offers" }
        declined: { oneOf: [{ $ref: "#/components/schemas/Declined" }, { type: "null" }] }
        present:
          $ref: "#/components/schemas/FlagByColor"
          description: "On a WebSocket: which players are connected"
    Snapshot:
      allOf:
        - { $ref: "#/components/schemas/Position" }
        - { $ref: "#/components/schemas/Terms" }
        - { $ref: "#/components/schemas/TableState" }
        - type: object
          required: [color, series, knownMarkings]
          properties:
            color: { $ref: "#/components/schemas/ColorOrNull", description: The caller's seat }
            series:
              $ref: "#/components/schemas/NumberByColor"
              description: "Points in the run of rematches, for the players who have these colours in this game"
            knownMarkings:
              type: integer
              description: "How many of its opponent's Feint markings, revealed earlier in the run, the computer has learned from"
    Bluff:
      description: "A threat by an unmarked, unrevealed piece that the opponent respected"
      type: object
      required: [ply, color, piece, square, target, targetSquare, mate, text]
      properties:
        ply: { type: integer }
        color: { $ref: "#/components/schemas/Color" }
        piece: { $ref: "#/components/schemas/PieceType" }
        square: { type: string }
        target: { $ref: "#/components/schemas/PieceType" }
        targetSquare: { type: string }
        mate: { type: [string, "null"], description: "The move that would have mated, if any" }
        text: { type: string }
    Greeting:
      type: object
      properties:
        token: { type: string, description: "Without it or a key, the socket is a spectator's" }
        key: { type: string }
        chat: { type: boolean, description: Send a `Notice` when the seat's chat changes }
        updates: { type: boolean, description: "Send only what has changed, where that is possible" }
    MoveRequest:
      type: object
      required: [move, ply]
      properties:
        move: { type: string, description: "In coordinates or SAN, with no status suffix" }
        ply: { type: integer, description: "Moves already played, so that a retry cannot move twice" }
    MoveUpdate:
      allOf:
        - { $ref: "#/components/schemas/TableState" }
        - { $ref: "#/components/schemas/PositionState" }
        - type: object
          required: [played, changedPieces]
          properties:
            played: { type: string, description: Append it to `history` }
            changedPieces:
              type: array
              items: { $ref: "#/components/schemas/Piece" }
              description: Each replaces the piece that has its id
            lostPiece:
              $ref: "#/components/schemas/LostPiece"
              description: "Remove it from `pieces`, and append it to `lost`"
    Update:
      description: Its fields replace the snapshot's, except those that say otherwise
      anyOf:
        - { $ref: "#/components/schemas/MoveUpdate" }
        - { $ref: "#/components/schemas/TableState" }
    LiveMessage:
      oneOf:
        - { $ref: "#/components/schemas/Snapshot" }
        - { type: object, required: [update], properties: { update: { $ref: "#/components/schemas/Update" } } }
        - { $ref: "#/components/schemas/Notice" }
        - { $ref: "#/components/schemas/Error" }
    Place:
      description: "A position, as its start and the moves from there. They may go on past a draw that nobody claimed, and `--` passes."
      type: object
      required: [variant]
      properties:
        variant: { $ref: "#/components/schemas/Variant" }
        fen: { type: string, description: Empty or missing for the usual start }
        moves: { $ref: "#/components/schemas/Strings" }
        viewer: { $ref: "#/components/schemas/Viewer", default: referee }
        keepSecrets:
          type: boolean
          description: "Use only what the viewer knows, even where the line has ended and in `choices`"
    NamedMove:
      type: object
      required: [move, san, kind]
      properties:
        move: { type: string, description: "In coordinates, with any status suffix" }
        san: { type: string }
        kind: { $ref: "#/components/schemas/MoveKind" }
    Explored:
      allOf:
        - { $ref: "#/components/schemas/Position" }
        - type: object
          required: [startFen, choices, enPassant]
          properties:
            startFen: { type: string, description: The viewer's }
            choices:
              type: array
              items: { $ref: "#/components/schemas/NamedMove" }
              description: For either side. An attempt comes once for each suffix that it could have.
            enPassant: { type: [string, "null"] }
            turnsInARow: { $ref: "#/components/schemas/NumberByColor", description: With facings }
    SetupPiece:
      allOf:
        - { $ref: "#/components/schemas/Placement" }
        - type: object
          properties:
            marked: { type: boolean, description: Absent if it is unknown }
            revealed: { type: boolean }
    Setup:
      type: object
      required: [variant, pieces, turn]
      properties:
        variant: { $ref: "#/components/schemas/Variant" }
        pieces: { type: array, items: { $ref: "#/components/schemas/SetupPiece" } }
        turn: { $ref: "#/components/schemas/Color" }
        castling: { $ref: "#/components/schemas/CastlingRights" }
        enPassant: { type: [string, "null"] }
        quietPlies: { type: integer, minimum: 0, default: 0 }
        moveNumber: { type: integer, minimum: 0, default: 1 }
        turnsInARow: { $ref: "#/components/schemas/NumberByColor" }
    WrittenSetup:
      type: object
      required: [fen, objection]
      properties:
        fen: { type: string }
        objection: { type: [string, "null"] }
        refusal: { $ref: "#/components/schemas/Error", description: With an objection }
    Tag:
      type: object
      required: [name, value]
      properties:
        name: { type: string }
        value: { type: string }
    TreeNode:
      type: object
      required: [parent, san]
      properties:
        parent: { type: integer, description: "An index, or -1 for the start" }
        san: { type: string }
        nags: { type: array, items: { type: integer } }
        before: { type: string, description: The comment that opens a variation }
        comment: { type: string }
    Tree:
      type: object
      required: [variant, nodes]
      properties:
        variant: { $ref: "#/components/schemas/Variant" }
        fen: { type: string }
        tags: { type: array, items: { $ref: "#/components/schemas/Tag" } }
        comment: { type: string, description: Before the first move }
        result: { $ref: "#/components/schemas/Result" }
        nodes:
          type: array
          items: { $ref: "#/components/schemas/TreeNode" }
          description: "A node comes after its parent, whose first child is its main line"
    ImportedTree:
      allOf:
        - { $ref: "#/components/schemas/Tree" }
        - type: object
          required: [warnings, mended]
          properties:
            warnings: { $ref: "#/components/schemas/Strings", description: What was mended in reading it }
            mended:
              type: array
              items: { $ref: "#/components/schemas/Error" }
              description: The same, each with its code and values
    Puzzle:
      type: object
      required: [id, variant, fen, solution, goal, difficulty, themes]
      properties:
        id: { type: string }
        variant: { $ref: "#/components/schemas/Variant" }
        fen: { type: string }
        solution: { $ref: "#/components/schemas/Strings" }
        goal: { enum: [win, advantage] }
        difficulty: { type: integer }
        themes: { $ref: "#/components/schemas/Strings" }
    Task:
      allOf:
        - { $ref: "#/components/schemas/Place" }
        - type: object
          required: [task]
          properties:
            task:
              enum: [analyse, review, decide]
              description: "`decide` weighs a Feint choice that turns on a secret piece"
            id: { type: integer, description: It comes back in each message }
            seconds: { type: number, minimum: 0.01, maximum: 30, default: 5, description: For analysis }
            depth: { type: integer, minimum: 1, maximum: 100, description: For analysis }
            piece:
              type: string
              description: "To decide: a secret piece's id. Without it, the enemy piece that matters most, if any does."
            move: { type: string, description: "To decide: a further move to weigh" }
            quick: { type: boolean, description: "A rough review, in about a second" }
            last: { type: boolean, description: Reviews only the last move }
            shares:
              type: integer
              minimum: 1
              maximum: 64
              default: 1
              description: Splits a review among this many sockets, which then work at once
            share:
              type: integer
              minimum: 0
              default: 0
              description: "This one gets the plies `share`, `share + shares` and so on. Only share 0 gets `odds` and `markings`."
    Score:
      description: From White's side
      type: object
      required: [centipawns, mateIn, chance]
      properties:
        centipawns: { type: integer }
        mateIn: { type: [integer, "null"] }
        chance: { type: number, description: "Of winning, with a draw as half" }
    Line:
      type: object
      required: [score, ifMarked, moves]
      properties:
        score: { $ref: "#/components/schemas/Score" }
        ifMarked: { type: boolean, description: It starts with an attempt by an unknown piece }
        moves: { type: array, items: { $ref: "#/components/schemas/NamedMove" } }
    Analysis:
      type: object
      required: [depth, nodes, score, lines, beliefs]
      properties:
        depth: { type: integer }
        nodes: { type: integer }
        score: { $ref: "#/components/schemas/Score" }
        lines: { type: array, items: { $ref: "#/components/schemas/Line" } }
        beliefs:
          type: object
          additionalProperties: { type: number }
          description: "By square, the chance that the public should give a secret piece of being marked"
    NamedPiece:
      type: object
      required: [square, color, type]
      properties:
        square: { type: string }
        color: { $ref: "#/components/schemas/Color" }
        type: { $ref: "#/components/schemas/PieceType" }
    Clue:
      description: A move that changed the belief about a piece
      type: object
      required: [ply, number, color, san, kind, before, after]
      properties:
        ply: { type: integer, description: The moves before it }
        number: { type: integer }
        color: { $ref: "#/components/schemas/Color" }
        san: { type: string }
        kind:
          enum: [reveal, passed-up, moved, other]
          description: "It revealed other pieces, passed up a capture that this one seemed to have, or moved it"
        before: { type: number }
        after: { type: number }
    Suspicion:
      description: "The chance that a secret piece is marked, from public play alone"
      type: object
      required: [usual, counted, belief, clues]
      properties:
        usual: { type: number, description: How often strong players mark it }
        counted: { type: number, description: The counting odds }
        belief: { type: number, description: "The engine's reading" }
        clues: { type: array, items: { $ref: "#/components/schemas/Clue" } }
    Prospect:
      description: "A move, with the mover's winning chances. For their own piece the cases are what the opponent takes it for."
      type: object
      required: [move, san, ifMarked, ifUnmarked, belief]
      properties:
        move: { type: string }
        san: { type: string }
        ifMarked: { type: number }
        ifUnmarked: { type: number }
        belief: { type: number, description: The belief about the piece once this is played }
    Dilemma:
      description: "A choice that turns on a secret piece, from what the mover knows"
      allOf:
        - { $ref: "#/components/schemas/Suspicion" }
        - type: object
          required: [piece, mover, choices, breakEven]
          properties:
            piece: { $ref: "#/components/schemas/NamedPiece" }
            mover: { $ref: "#/components/schemas/Color" }
            choices:
              type: array
              items: { $ref: "#/components/schemas/Prospect" }
              description: "First the call and the way to give in, or for one's own piece its threat and the best other move"
            breakEven: { type: [number, "null"], description: The belief at which the first two are equal }
    Threat:
      description: "What a secret piece could take if it is marked, or a mate that any piece could give"
      type: object
      required: [id, from, to, piece, target, mate, sure, since, marked, believed, text]
      properties:
        id: { type: string, description: "The attacker's" }
        from: { type: string }
        to: { type: string }
        piece: { $ref: "#/components/schemas/PieceType" }
        target: { $ref: "#/components/schemas/PieceType" }
        mate: { type: [string, "null"], description: The move that would mate }
        sure: { type: boolean, description: It is a mate that no secret decides }
        since: { type: integer, description: The moves before the one since which it has stood }
        marked: { type: [boolean, "null"] }
        believed: { type: [boolean, "null"] }
        text: { type: string }
    Explanation:
      description: "Why a move was a mistake, from the engine's line"
      type: object
      required: [upshot, missed, key, atOnce, piece, price, marks, line]
      properties:
        upshot: { enum: [mate, throne, win, draw, piece, promotion, failed, capture, attack, position] }
        missed: { type: boolean, description: "The mover could have had the upshot. Otherwise the opponent gets it." }
        key:
          description: The move that is missed or allowed
          type: [object, "null"]
          required: [move, san, turns]
          properties:
            move: { type: string }
            san: { type: string }
            turns: { oneOf: [{ $ref: "#/components/schemas/PieceType" }, { type: "null" }] }
        atOnce: { type: boolean, description: That move itself brings the upshot }
        piece:
          description: "What is taken, promoted, given up or attacked"
          oneOf: [{ $ref: "#/components/schemas/NamedPiece" }, { type: "null" }]
        price: { oneOf: [{ $ref: "#/components/schemas/PieceType" }, { type: "null" }], description: What is given for it }
        marks: { $ref: "#/components/schemas/Strings", description: The squares of the secret pieces that must be marked }
        line:
          type: array
          items: { $ref: "#/components/schemas/NamedMove" }
          description: "From the position before the move, as far as the record's marks allow"
    MarkingGrade:
      description: "Its owner's winning chances before the first move"
      type: object
      required: [color, chance, usual, swap]
      properties:
        color: { $ref: "#/components/schemas/Color" }
        chance: { type: number }
        usual: { type: number, description: "With the engine's markings" }
        swap:
          description: A mark that would do more on another piece
          type: [object, "null"]
          required: [from, to, chance]
          properties:
            from: { $ref: "#/components/schemas/NamedPiece" }
            to: { $ref: "#/components/schemas/NamedPiece" }
            chance: { type: number }
    ReviewedMove:
      type: object
      required: [san, move, color, best, actual, judgement, accuracy, weight, better, comment, nags, threat, call, why]
      properties:
        move: { type: string, description: In coordinates }
        san: { type: string }
        color: { $ref: "#/components/schemas/Color" }
        best: { $ref: "#/components/schemas/Score" }
        actual: { $ref: "#/components/schemas/Score" }
        judgement: { enum: [sound, inaccuracy, mistake, blunder] }
        accuracy: { type: number, minimum: 0, maximum: 1 }
        weight: { type: number, description: "A side's accuracy is the mean of its moves', with these weights" }
        better: { type: array, items: { $ref: "#/components/schemas/NamedMove" } }
        comment: { type: string, description: What `toothless review` writes after the move }
        nags: { type: array, items: { type: integer } }
        threat: { oneOf: [{ $ref: "#/components/schemas/Threat" }, { type: "null" }] }
        call:
          description: "The opponent's threat that the move left standing, or walked into"
          oneOf: [{ $ref: "#/components/schemas/Threat" }, { type: "null" }]
        why: { oneOf: [{ $ref: "#/components/schemas/Explanation" }, { type: "null" }] }
    OddsHistory:
      description: "For a piece that starts secret, its odds before each move until it is revealed"
      type: object
      required: [id, color, type, marked, counted, believed, revealedAt, took]
      properties:
        id: { type: string }
        color: { $ref: "#/components/schemas/Color" }
        type: { $ref: "#/components/schemas/PieceType" }
        marked: { type: [boolean, "null"] }
        counted: { type: array, items: { type: number } }
        believed: { type: array, items: { type: number } }
        revealedAt: { type: [integer, "null"], description: The moves before the attempt that revealed it }
        took: { oneOf: [{ $ref: "#/components/schemas/PieceType" }, { type: "null" }], description: In that attempt }
    GameReview:
      type: object
      required: [moves, accuracy, odds, markings]
      properties:
        accuracy:
          description: "From 0 to 100, by the winning chances that each side gave up; null if it made no move"
          type: object
          required: [white, black]
          properties:
            white: { type: [integer, "null"], minimum: 0, maximum: 100 }
            black: { type: [integer, "null"], minimum: 0, maximum: 100 }
        moves: { type: array, items: { $ref: "#/components/schemas/ReviewedMove" } }
        odds: { type: array, items: { $ref: "#/components/schemas/OddsHistory" } }
        markings: { type: array, items: { $ref: "#/components/schemas/MarkingGrade" } }
    Progress:
      type: object
      required: [done, total]
      properties:
        done: { type: integer }
        total: { type: integer }
    TaskMessage:
      description: The last for a task has `done` or `error`
      type: object
      allOf: [{ $ref: "#/components/schemas/RefusalFields" }]
      properties:
        id: { type: integer, description: "Absent if the task was refused at a limit, before it was read" }
        done: { const: true }
        progress: { $ref: "#/components/schemas/Progress" }
        analysis: { $ref: "#/components/schemas/Analysis" }
        review: { $ref: "#/components/schemas/GameReview" }
        dilemma: { oneOf: [{ $ref: "#/components/schemas/Dilemma" }, { type: "null" }] }
    Notice:
      type: object
      required: [changed]
      properties:
        changed: { enum: [chat, games, event] }
    Name:
      type: object
      required: [id, name, bot]
      properties:
        id: { type: string }
        name: { type: string }
        bot: { type: boolean }
    Nameplate:
      description: Null for a seat with no name, or whose player has been deleted
      type: [object, "null"]
      required: [id, name, bot, rating, provisional, gain]
      properties:
        id: { type: string }
        name: { type: string }
        bot: { type: boolean }
        rating: { type: [integer, "null"], description: "In this variant; after a rated game, the one that it was played at" }
        provisional: { type: boolean }
        gain: { type: [integer, "null"], description: "From this game" }
    Rating:
      type: object
      required: [rating, deviation, provisional, games]
      properties:
        rating: { type: integer }
        deviation: { type: integer }
        provisional: { type: boolean, description: "The deviation is over 110" }
        games: { type: integer }
    RatingPoint:
      type: object
      required: [time, rating]
      properties:
        time: { type: integer, description: Milliseconds since 1970 }
        rating: { type: integer }
    Player:
      allOf:
        - { $ref: "#/components/schemas/Name" }
        - type: object
          required: [created, ratings]
          properties:
            created: { type: integer, description: Milliseconds since 1970 }
            ratings: { type: object, description: By variant, additionalProperties: { $ref: "#/components/schemas/Rating" } }
    Account:
      allOf:
        - { $ref: "#/components/schemas/Player" }
        - type: object
          required: [key]
          properties:
            key: { type: string }
    HeldSeat:
      type: object
      required: [game, token]
      properties:
        game: { type: string }
        token: { type: string }
    SeatState:
      enum: [due, waiting, paused, over, moved, unknown]
      description: |
        In a game between two devices, the seat is `due` to mark or move, or is `waiting`. Any other
        unfinished game is `paused`. `moved` means that the token holds no seat in it, and `unknown`
        that there is no such game.
    ChatMessage:
      type: object
      required: [id, color, text, sent]
      properties:
        id: { type: string }
        color: { $ref: "#/components/schemas/Color" }
        text: { type: string }
        sent: { type: integer, description: Milliseconds since 1970 }
    Chat:
      type: object
      required: [muted, messages]
      properties:
        muted: { type: boolean }
        messages: { type: array, items: { $ref: "#/components/schemas/ChatMessage" } }
    EventFormat: { enum: [swiss, round-robin] }
    NewEvent:
      type: object
      required: [name, variant, format]
      properties:
        name: { type: string, description: "1 to 80 characters" }
        variant: { $ref: "#/components/schemas/Variant" }
        format: { $ref: "#/components/schemas/EventFormat" }
        rounds: { type: integer, description: "1 to 30. A Swiss needs it, and a round robin ignores it." }
        overTheBoard: { type: boolean, description: "No games are opened, and the organiser enters the results" }
        clock: { $ref: "#/components/schemas/NewClock" }
        rated: { type: boolean }
        unlisted: { type: boolean }
        fen: { type: string, description: The first position of every game }
        shuffle: { type: boolean, description: "In place of `fen`, in Feeble Los Alamos Chess: facings drawn at random, once for each round" }
        token: { $ref: "#/components/schemas/OwnToken" }
    EventTerms:
      type: object
      required: [id, name, variant, format, timeControl, overTheBoard, rated, unlisted, organiser,
        created, stage, setUp, shuffled, fen]
      properties:
        id: { type: string }
        name: { type: string }
        variant: { $ref: "#/components/schemas/Variant" }
        format: { $ref: "#/components/schemas/EventFormat" }
        timeControl: { oneOf: [{ $ref: "#/components/schemas/TimeControl" }, { type: "null" }] }
        setUp: { type: boolean }
        shuffled: { type: boolean }
        fen: { type: [string, "null"], description: If it was given one }
        overTheBoard: { type: boolean }
        rated: { type: boolean }
        unlisted: { type: boolean }
        organiser: { type: [string, "null"], description: "A player's id" }
        created: { type: integer, description: Milliseconds since 1970 }
        stage: { enum: [open, running, finished] }
    Entrant:
      type: object
      required: [id, name, player, bot, rating, guest, withdrawn, annulled, rank, points, buchholz, sonnebornBerger,
        wins]
      properties:
        id: { type: integer }
        name: { type: string }
        player: { type: [string, "null"], description: "Null for a guest" }
        bot: { type: boolean }
        rating: { type: [integer, "null"], description: "On entry" }
        withdrawn: { type: boolean }
        guest: { type: boolean, description: The organiser typed the name }
        annulled: { type: boolean, description: "They left a round robin before half of their games, none of which counts" }
        rank: { type: integer }
        points: { type: number }
        buchholz: { type: number }
        sonnebornBerger: { type: number }
        wins: { type: integer }
    Pair:
      type: object
      required: [white]
      properties:
        white: { type: integer, description: An entrant's id }
        black: { type: [integer, "null"], description: "Null for a bye. Byes come last." }
    Pairing:
      type: object
      required: [white, black, result, game]
      properties:
        white: { type: integer, description: "An entrant's id" }
        black: { type: [integer, "null"], description: "Null for a bye" }
        result: { enum: [null, 1-0, 0-1, 1/2-1/2, "+-", "-+", "--", bye], description: "`+-` is a forfeit by Black" }
        game: { type: [string, "null"], description: "Its id, if it is played here" }
    Event:
      allOf:
        - { $ref: "#/components/schemas/EventTerms" }
        - type: object
          required: [version, plannedRounds, entrants, starts, rounds]
          properties:
            version: { type: integer, description: "Rises with every change" }
            plannedRounds: { type: integer }
            entrants: { type: array, description: Best first, items: { $ref: "#/components/schemas/Entrant" } }
            starts: { $ref: "#/components/schemas/Strings", description: "The FEN that each round's games start from" }
            rounds: { type: array, items: { type: array, items: { $ref: "#/components/schemas/Pairing" } } }
