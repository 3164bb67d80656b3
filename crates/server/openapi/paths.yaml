# This file and schemas.yaml, joined, are the document at /api/v1/openapi.json. The browser tests
# send every example and check every answer against it, and the web app's types are made from it.
openapi: 3.1.0
info:
  title: hamle
  version: '1'
  description: >-
    The stateless commands answer with the JSON of the command line. Words are in the language of
    `lang` in the body, else of `?lang=`, else of Accept-Language. Everything counts from 1.
servers: [{url: /api/v1}]
x-shared:
  - &problem {description: An error, content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}}
  - &member [{bearer: []}, {cookie: []}]
  - &game [{name: id, in: path, required: true, schema: {type: string}}]
  - &snapshot {'200': {description: 'The game now. With `?lang=` it has a `view`', content: {application/json: {schema: {$ref: '#/components/schemas/Snapshot'}}}}, default: *problem}
  - &profile {'200': {description: The player now, content: {application/json: {schema: {$ref: '#/components/schemas/Profile'}}}}, default: *problem}
  - &token {description: 'The token, which is also set as a cookie', content: {application/json: {schema: {type: object, required: [token], properties: {token: {type: string}}}}}}
  - &login {content: {application/json: {schema: {type: object, required: [name, password], properties: {name: {type: string}, password: {type: string}}}}}}
paths:
  /sudoku/solve:
    post:
      summary: Solve, and prove uniqueness unless `first` is set
      requestBody: {content: {application/json: {schema: {allOf: [{$ref: '#/components/schemas/SudokuRequest'}, {type: object, properties: {first: {type: boolean}}}]}, example: {puzzle: '1..4..1..1..2..1'}}}}
      responses: {'200': {description: Done, content: {application/json: {schema: {$ref: '#/components/schemas/Solved'}}}}, default: *problem}
  /sudoku/count:
    post:
      summary: Count solutions, up to 10,000 by default
      requestBody: {content: {application/json: {schema: {allOf: [{$ref: '#/components/schemas/SudokuRequest'}, {type: object, properties: {limit: {type: integer, maximum: 1000000}}}]}, example: {puzzle: '1..4..1..1..2..1', limit: 5}}}}
      responses: {'200': {description: Done, content: {application/json: {schema: {$ref: '#/components/schemas/Counted'}}}}, default: *problem}
  /sudoku/rate:
    post:
      summary: Rate on the Sudoku Explainer scale
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/SudokuRequest'}, example: {puzzle: '1..4..1..1..2..1'}}}}
      responses: {'200': {description: Done, content: {application/json: {schema: {$ref: '#/components/schemas/Rated'}}}}, default: *problem}
  /sudoku/check:
    post:
      summary: Say what is wrong, and list repairs
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/SudokuRequest'}, example: {puzzle: '.....1..1.43.31.'}}}}
      responses: {'200': {description: Done, content: {application/json: {schema: {$ref: '#/components/schemas/Checked'}}}}, default: *problem}
  /sudoku/hint:
    post:
      summary: The easiest step, in stages
      requestBody: {content: {application/json: {schema: {allOf: [{$ref: '#/components/schemas/SudokuRequest'}, {type: object, properties: {depth: {type: integer, minimum: 1, maximum: 4}}}]}, example: {puzzle: '1..4..1..1..2..1', depth: 4}}}}
      responses: {'200': {description: Done, content: {application/json: {schema: {$ref: '#/components/schemas/Hint'}}}}, default: *problem}
  /sudoku/explain:
    post:
      summary: Every step to the end
      requestBody: {content: {application/json: {schema: {allOf: [{$ref: '#/components/schemas/SudokuRequest'}, {type: object, properties: {techniques: {type: array, items: {type: string}}}}]}, example: {puzzle: '1..4..1..1..2..1'}}}}
      responses: {'200': {description: Done, content: {application/json: {schema: {$ref: '#/components/schemas/Steps'}}}}, default: *problem}
  /sudoku/steps:
    post:
      summary: Every instance of a technique
      requestBody: {content: {application/json: {schema: {allOf: [{$ref: '#/components/schemas/SudokuRequest'}, {type: object, required: [technique], properties: {technique: {type: string}}}]}, example: {puzzle: '1..4..1..1..2..1', technique: naked-single}}}}
      responses: {'200': {description: Done, content: {application/json: {schema: {$ref: '#/components/schemas/Steps'}}}}, default: *problem}
  /sudoku/techniques:
    post:
      summary: Lessons with worked examples
      requestBody: {content: {application/json: {schema: {allOf: [{$ref: '#/components/schemas/Request'}, {type: object, properties: {techniques: {type: array, items: {type: string}}, cells: {$ref: '#/components/schemas/Notation'}}}]}, example: {}}}}
      responses: {'200': {description: Done, content: {application/json: {schema: {type: array, items: {$ref: '#/components/schemas/SudokuLesson'}}}}}, default: *problem}
  /sudoku/generate:
    post:
      summary: One puzzle, or with a `count` above 1 a list
      requestBody: {content: {application/json: {schema: {allOf: [{$ref: '#/components/schemas/SudokuWish'}, {type: object, properties: {count: {type: integer, maximum: 1000}}}]}, example: {level: medium, technique: pointing}}}}
      responses: {'200': {description: Done, content: {application/json: {schema: {oneOf: [{$ref: '#/components/schemas/Generated'}, {type: array, items: {$ref: '#/components/schemas/Generated'}}]}}}}, default: *problem}
  /sudoku/convert:
    post:
      summary: Write in another format
      requestBody: {content: {application/json: {schema: {allOf: [{$ref: '#/components/schemas/SudokuRequest'}, {type: object, required: [to], properties: {to: {type: string}}}]}, example: {puzzle: '1..4..1..1..2..1', to: grid}}}}
      responses: {'200': {description: Done, content: {application/json: {schema: {type: object, required: [status, format, text], properties: {status: {type: string}, format: {type: string}, text: {type: string}}}}}}, default: *problem}
  /sudoku/read:
    post:
      summary: Read any format
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/SudokuRequest'}, example: {puzzle: '1..4..1..1..2..1'}}}}
      responses: {'200': {description: Done, content: {application/json: {schema: {$ref: '#/components/schemas/Position'}}}}, default: *problem}
  /lambada/solve:
    post:
      summary: The fewest presses, or with `format` the text of the .cik
      requestBody: {content: {application/json: {schema: {allOf: [{$ref: '#/components/schemas/LambadaRequest'}, {type: object, properties: {any: {type: boolean}, format: {enum: [cik]}}}]}, example: {puzzle: "3 2\n1 1\n2 1\n1 2\n0"}}}}
      responses: {'200': {description: Done, content: {application/json: {schema: {$ref: '#/components/schemas/Presses'}}, text/plain: {schema: {type: string}}}}, default: *problem}
  /lambada/explain:
    post:
      summary: The light chase, and why nothing is shorter
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/LambadaRequest'}, example: {size: 4x4, target: 'on'}}}}
      responses: {'200': {description: Done, content: {application/json: {schema: {allOf: [{$ref: '#/components/schemas/Presses'}, {type: object, required: [chase, text], properties: {chase: {$ref: '#/components/schemas/Lamps'}, text: {type: string}}}]}}}}, default: *problem}
  /lambada/hint:
    post:
      summary: The next press, in stages
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/LambadaRequest'}, example: {puzzle: "3 2\n1 1\n2 1\n1 2\n0"}}}}
      responses: {'200': {description: Done, content: {application/json: {schema: {$ref: '#/components/schemas/LambadaHint'}}}}, default: *problem}
  /lambada/judge:
    post:
      summary: Score an answer
      requestBody: {content: {application/json: {schema: {allOf: [{$ref: '#/components/schemas/LambadaRequest'}, {type: object, required: [answer], properties: {answer: {type: string}}}]}, example: {puzzle: "3 2\n1 1\n2 1\n1 2\n0", answer: "1\n2 1"}}}}
      responses: {'200': {description: Done, content: {application/json: {schema: {$ref: '#/components/schemas/Judgement'}}}}, default: *problem}
  /lambada/generate:
    post:
      summary: A random board
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/LambadaWish'}, example: {size: 5x5, presses: 4}}}}
      responses: {'200': {description: Done, content: {application/json: {schema: {$ref: '#/components/schemas/Board'}}}}, default: *problem}
  /lambada/read:
    post:
      summary: Read any format
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/LambadaRequest'}, example: {puzzle: "3 2\n1 1\n2 1\n1 2\n0"}}}}
      responses: {'200': {description: Done, content: {application/json: {schema: {$ref: '#/components/schemas/Board'}}}}, default: *problem}
  /nim/analyze:
    post:
      summary: Who wins, how and why
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/NimRequest'}, example: {heaps: [3, 5, 7]}}}}
      responses: {'200': {description: Done, content: {application/json: {schema: {$ref: '#/components/schemas/Analysis'}}}}, default: *problem}
  /nim/table:
    post:
      summary: Won and lost heaps
      requestBody: {content: {application/json: {schema: {allOf: [{$ref: '#/components/schemas/NimRequest'}, {type: object, properties: {up_to: {type: integer, maximum: 100000}}}]}, example: {takes: [2, 3, 7], up_to: 20}}}}
      responses: {'200': {description: Done, content: {application/json: {schema: {$ref: '#/components/schemas/Table'}}}}, default: *problem}
  /nim/review:
    post:
      summary: The moves that gave a win away
      requestBody: {content: {application/json: {schema: {allOf: [{$ref: '#/components/schemas/NimRequest'}, {type: object, required: [moves], properties: {moves: {oneOf: [{type: string}, {type: array, items: {oneOf: [{type: string}, {$ref: '#/components/schemas/Take'}]}}]}}}]}, example: {heaps: [14], limit: 3, moves: '1:1,1:1'}}}}
      responses: {'200': {description: Done, content: {application/json: {schema: {$ref: '#/components/schemas/Review'}}}}, default: *problem}
  /nim/start:
    post:
      summary: A practice game that the learner can win
      requestBody: {content: {application/json: {schema: {allOf: [{$ref: '#/components/schemas/NimRequest'}, {type: object, properties: {mode: {$ref: '#/components/schemas/Mode'}, opponent: {$ref: '#/components/schemas/Opponent'}}}]}, example: {mode: heaps, opponent: easy}}}}
      responses: {'200': {description: Done, content: {application/json: {schema: {$ref: '#/components/schemas/View'}}}}, default: *problem}
  /nim/play:
    post:
      summary: Make a move, undo one, or let the bot move
      requestBody: {content: {application/json: {schema: {allOf: [{$ref: '#/components/schemas/GameRequest'}, {type: object, properties: {move: {$ref: '#/components/schemas/Take'}, undo: {type: boolean}, bot: {type: boolean}}}]}, example: {game: {mode: '21', heaps: [21], limit: 3, takes: null, misere: false, opponent: hard, opponent_first: false, seed: 1, moves: []}, move: {heap: 1, take: 1}, bot: true}}}}
      responses: {'200': {description: Done, content: {application/json: {schema: {$ref: '#/components/schemas/View'}}}}, default: *problem}
  /nim/hint:
    post:
      summary: The rule, the working and the move
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/GameRequest'}, example: {game: {mode: '21', heaps: [21], limit: 3, takes: null, misere: false, opponent: hard, opponent_first: false, seed: 1, moves: []}}}}}
      responses: {'200': {description: Done, content: {application/json: {schema: {type: object, required: [stages], properties: {stages: {type: array, items: {type: string}}}}}}}, default: *problem}
  /nim/judge:
    post:
      summary: Whether a move keeps the win
      requestBody: {content: {application/json: {schema: {allOf: [{$ref: '#/components/schemas/GameRequest'}, {type: object, required: [move], properties: {move: {$ref: '#/components/schemas/Take'}}}]}, example: {game: {mode: '21', heaps: [21], limit: 3, takes: null, misere: false, opponent: hard, opponent_first: false, seed: 1, moves: []}, move: {heap: 1, take: 2}}}}}
      responses: {'200': {description: Done, content: {application/json: {schema: {type: object, required: [is_right, text], properties: {is_right: {type: boolean}, text: {type: string}}}}}}, default: *problem}
  /nim/lessons:
    post:
      summary: Short lessons
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/Request'}, example: {}}}}
      responses: {'200': {description: Done, content: {application/json: {schema: {type: array, items: {$ref: '#/components/schemas/NimLesson'}}}}}, default: *problem}
  /sheet/sudoku:
    post:
      summary: Worksheets, or a preview of their first pages
      requestBody: {content: {application/json: {schema: {allOf: [{$ref: '#/components/schemas/SheetRequest'}, {$ref: '#/components/schemas/SudokuWish'}, {type: object, properties: {lesson: {type: boolean}}}]}, example: {format: preview}}}}
      responses: {'200': {description: Done, content: {application/json: {schema: {$ref: '#/components/schemas/Preview'}}, application/pdf: {}, image/svg+xml: {}}}, default: *problem}
  /sheet/lambada:
    post:
      summary: Worksheets, or a preview of their first pages
      requestBody: {content: {application/json: {schema: {allOf: [{$ref: '#/components/schemas/SheetRequest'}, {$ref: '#/components/schemas/LambadaWish'}]}, example: {format: preview}}}}
      responses: {'200': {description: Done, content: {application/json: {schema: {$ref: '#/components/schemas/Preview'}}, application/pdf: {}, image/svg+xml: {}}}, default: *problem}
  /sheet/nim:
    post:
      summary: Worksheets, or a preview of their first pages
      requestBody: {content: {application/json: {schema: {allOf: [{$ref: '#/components/schemas/SheetRequest'}, {type: object, properties: {mode: {$ref: '#/components/schemas/Mode'}, limit: {type: integer}, misere: {type: boolean}}}]}, example: {format: preview}}}}
      responses: {'200': {description: Done, content: {application/json: {schema: {$ref: '#/components/schemas/Preview'}}, application/pdf: {}, image/svg+xml: {}}}, default: *problem}
  /accounts:
    post: {summary: Sign up, requestBody: *login, responses: {'201': *token, default: *problem}}
  /sessions:
    post: {summary: Sign in, requestBody: *login, responses: {'200': *token, default: *problem}}
    delete: {summary: Sign out, security: *member, responses: {'204': {description: Done}, default: *problem}}
  /me:
    get: {summary: The player. Asking keeps a place in the queue, security: *member, responses: *profile}
    delete:
      summary: Resign any live game and delete the account
      security: *member
      requestBody: {content: {application/json: {schema: {type: object, required: [password], properties: {password: {type: string}}}}}}
      responses: {'204': {description: Done}, default: *problem}
  /me/history:
    get:
      summary: Past games and ratings
      security: *member
      parameters: [{name: before, in: query, description: A game's `created_at`, schema: {type: integer}}]
      responses: {'200': {description: Done, content: {application/json: {schema: {$ref: '#/components/schemas/History'}}}}, default: *problem}
  /leaderboard:
    get: {summary: The best fifty, responses: {'200': {description: Done, content: {application/json: {schema: {type: array, items: {$ref: '#/components/schemas/Standing'}}}}}, default: *problem}}
  /queue:
    post: {summary: Look for a rated game. The place lapses 45 seconds after the last `GET /me`, security: *member, responses: *profile}
    delete: {summary: Stop looking, security: *member, responses: *profile}
  /invitations:
    post: {summary: An unrated game for whoever gets its id, security: *member, responses: *snapshot}
  /games/{id}:
    get: {summary: A game of one's own or an open invitation, security: *member, parameters: *game, responses: *snapshot}
  /games/{id}/join:
    post: {summary: Take an invitation, security: *member, parameters: *game, responses: *snapshot}
  /games/{id}/ready:
    post: {summary: Confirm. When both have the game is drawn and the clock starts, security: *member, parameters: *game, responses: *snapshot}
  /games/{id}/resign:
    post: {summary: Lose a live game or abort a waiting one, security: *member, parameters: *game, responses: *snapshot}
  /games/{id}/moves:
    post:
      summary: Move. A repeat is harmless, a stale or out-of-turn move is 409, and an illegal one 422
      security: *member
      parameters: *game
      requestBody: {content: {application/json: {schema: {allOf: [{$ref: '#/components/schemas/Take'}, {type: object, required: [ply], properties: {ply: {type: integer}}}]}}}}
      responses: *snapshot
  /games/{id}/socket:
    get:
      summary: A WebSocket that sends the Snapshot now and after every change, and closes when the game has ended
      security: *member
      parameters: *game
      responses: {'101': {description: The socket is open}, default: *problem}
