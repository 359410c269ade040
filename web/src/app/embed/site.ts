// Where it starts on a static host.
import "./install";
import "./main";
