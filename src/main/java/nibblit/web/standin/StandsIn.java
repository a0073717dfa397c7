package nibblit.web.standin;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a static method the body of its namesake in other classes, which get that method if they lack it. For an
 * instance method, the first parameter is the instance.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface StandsIn {
    Class<?>[] value();

    /** Names the class of TeaVM's own that has the method, where {@link #value} is only its interface. */
    String hidden() default "";
}
