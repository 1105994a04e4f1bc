// Starts a page that Streamlit hosts. It runs before Streamlit's own scripts.

import "./polyfills.js";
import "./icons.js";
import "./uploader.js";
import "./host.js";
