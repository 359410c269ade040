// Where the app starts when it has no server.
import "./refuseFrames";
import "./install";
import "../main";
import "../../styles/local.css";
