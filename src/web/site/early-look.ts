/**
 * Runs inline before anything is drawn, so that the prerendered screen has the player's theme and look at once.
 * A value that is damaged matches no style, and the page mends it when it starts.
 */
export const EARLY_LOOK =
  'try{(({theme,look})=>Object.assign(document.documentElement.dataset,{theme,look}))(JSON.parse(localStorage.muehle).settings)}catch(e){}';

/** By which the Content-Security-Policy allows that one script. The test beside this file gives the right value. */
export const EARLY_LOOK_HASH = 'sha256-Uu/VIqn4GPMkqmusXvUPyM7rktVzbZvCyeeNkfTARwU=';
