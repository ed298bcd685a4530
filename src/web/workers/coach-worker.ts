import { expose } from "comlink";
import { coach } from "./coach.js";

expose(coach);
