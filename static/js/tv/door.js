// All that runs on the pages that lead to a table. A TV passes through them, so this keeps to what Chromium 87 knows.

import "../table/fields.js";
import "../table/form_pages.js";
import "../hosting/import.js";
import "./polling.js";
