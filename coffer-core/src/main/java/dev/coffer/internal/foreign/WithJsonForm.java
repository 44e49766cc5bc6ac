package dev.coffer.internal.foreign;

import com.fasterxml.jackson.annotation.JacksonAnnotationsInside;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Has both Jacksons write and read a container through its {@link Form}. */
@JacksonAnnotationsInside
@JsonSerialize(using = Jackson2Form.Writer.class)
@JsonDeserialize(using = Jackson2Form.Reader.class)
@tools.jackson.databind.annotation.JsonSerialize(using = Jackson3Form.Writer.class)
@tools.jackson.databind.annotation.JsonDeserialize(using = Jackson3Form.Reader.class)
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface WithJsonForm {}
