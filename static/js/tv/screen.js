// All that the TV runs. It and whatever it imports keep to what Chromium 87 knows.

import "../table/fit.js";
import "../table/news.js";
import "../table/awake.js";
import "../table/preferences.js";
import "../pause/cover.js";
import "../recap/finale.js";
import "../points/ring.js";
import "../points/flights.js";
import "./theme.js";
import "./socket.js";
