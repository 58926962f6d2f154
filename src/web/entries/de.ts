import { mount } from '../mount.tsx';
import { de } from '../texts/de.ts';

mount(de);
