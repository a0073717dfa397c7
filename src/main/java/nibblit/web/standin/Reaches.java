package nibblit.web.standin;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a native method read the private field of its own name in TeaVM's version of a class or, if it returns nothing,
 * write it. The first parameter is the instance.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Reaches {}
